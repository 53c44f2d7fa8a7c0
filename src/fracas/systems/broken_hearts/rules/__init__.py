"""The rules of A Broken Hearts System."""
