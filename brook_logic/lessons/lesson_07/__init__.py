"""Lesson 7: Overhearing."""
