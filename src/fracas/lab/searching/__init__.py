"""Searches that play many candidates a little, and the promising ones more."""
