"""A game, as one seat sees it."""
