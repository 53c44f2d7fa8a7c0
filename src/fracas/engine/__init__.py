"""Cards, piles, chance, steps, the fight, views and records. The engine knows no game."""
