"""The web application: its guard, its routes and what they are made from."""
