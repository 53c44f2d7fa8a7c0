"""The rules of Fantasy Core, with a file for each heading of their page, and three for a Round."""
