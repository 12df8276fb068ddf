"""Tables: people and bots play whole games, each from their own phone."""
