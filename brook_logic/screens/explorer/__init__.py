"""The information explorer."""
