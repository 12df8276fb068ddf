"""Scripts that build the notebooks, the pictures and the site."""
