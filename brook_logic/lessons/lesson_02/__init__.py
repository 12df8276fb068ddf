"""Lesson 2: What "no" tells you."""
