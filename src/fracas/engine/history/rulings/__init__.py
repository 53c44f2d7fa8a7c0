"""The referee's word: changes that no rule makes. Each goes in the story and the record."""
