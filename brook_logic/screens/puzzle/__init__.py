"""The puzzle board."""
