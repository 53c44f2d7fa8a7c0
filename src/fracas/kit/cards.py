"""Cards as small integers, and sets of them as bits: `hand & HEARTS` is the Hearts held."""

from fracas.engine.core.cards import *  # noqa: F403
