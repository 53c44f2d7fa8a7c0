"""Fist fights, melee and fire fights for Traveller characters, with `cards` or with `dice`."""
