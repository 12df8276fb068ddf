"""Lesson 9: What a guess gives away."""
