"""The kinds of exercise, and how each marks an answer."""
