"""The rules of Fantasy Core, in the order of their page: a Round, who loses, losses, magic, death."""
