"""The rules of Devil's Staircase, an idea to a file."""
