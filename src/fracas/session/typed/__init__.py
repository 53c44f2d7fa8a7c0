"""Moves as people type them: shortened, in any order, and several to a line."""
