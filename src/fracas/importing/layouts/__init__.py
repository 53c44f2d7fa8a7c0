"""Finds the rows in each kind of file, before any cell is understood."""
