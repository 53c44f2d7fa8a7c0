"""What a system declares, and an encounter checked against it."""
