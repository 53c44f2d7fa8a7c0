"""A report as text, CSV and a page. Each loads only when asked for."""
