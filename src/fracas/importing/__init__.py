"""Other people's rosters: bytes to rows to sheets, with an account of what was not used."""
