"""One question of the lab to a module."""
