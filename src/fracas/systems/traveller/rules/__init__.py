"""The rules that the card game and the dice game share."""
