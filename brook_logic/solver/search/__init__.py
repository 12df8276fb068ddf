"""Every seat at once, with unknown cards: the search behind the listener and incomplete notes."""
