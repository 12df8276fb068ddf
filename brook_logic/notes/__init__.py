"""Notes from a real table: reading them, and judging the guesses in them."""
