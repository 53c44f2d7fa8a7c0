"""What is played: encounters, the changes tried on them, and who plays them."""
