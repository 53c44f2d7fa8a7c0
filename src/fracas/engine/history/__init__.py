"""A fight over time: its story, views, rulings and records, and `Fight` itself."""
