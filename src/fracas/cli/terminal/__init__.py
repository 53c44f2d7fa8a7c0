"""Fights in the terminal: what is drawn, what is typed, and whose eyes are on the screen."""
