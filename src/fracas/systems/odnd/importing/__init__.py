"""This game's stat lines and roster columns."""
