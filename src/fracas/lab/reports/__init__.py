"""Statistics, charts and the forms in which a report comes out."""
