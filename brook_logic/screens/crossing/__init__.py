"""A grid that is crossed out by hand, on the puzzle board or at a table."""
