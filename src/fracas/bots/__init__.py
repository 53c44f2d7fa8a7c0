"""Bots choose moves from what one fighter knows."""

from fracas.bots.choosing import bot_move, bots_for, make_bot

__all__ = ["bot_move", "bots_for", "make_bot"]
