"""A campaign as it is kept from week to week. Nothing here knows of HTTP, SQL or a live table."""
