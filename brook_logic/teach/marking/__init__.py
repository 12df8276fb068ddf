"""From a class's handed-in files to its marks."""
