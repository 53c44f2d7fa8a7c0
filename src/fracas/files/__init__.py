"""Encounter, variant and record files, in and out."""
