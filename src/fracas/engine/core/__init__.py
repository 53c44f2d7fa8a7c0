"""Cards, piles, steps, chance and the loop that plays them. Compiled, and free of pydantic."""
