"""Small pieces that the rest of the package leans on. None of it is public."""
