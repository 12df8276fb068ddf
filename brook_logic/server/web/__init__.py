"""The Tornado handlers, which are the same in `brook serve` and inside Jupyter."""
