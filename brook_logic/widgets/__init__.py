"""Screens in a notebook: the anywidget that hosts them, and the names that notebooks import."""
