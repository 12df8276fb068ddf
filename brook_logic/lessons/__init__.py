"""A folder a lesson. Its `exercises.py` has `TITLE` and `EXERCISES`, and its own screens lie beside that."""
