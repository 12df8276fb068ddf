"""Lesson 10: If, then."""
