"""A campaign's calls."""
