"""Characters between fights: making, carrying and resting them."""
