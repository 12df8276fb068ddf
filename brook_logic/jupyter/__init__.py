"""Handing out the course, and fitting it into Jupyter."""
