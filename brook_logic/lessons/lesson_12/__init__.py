"""Lesson 12: “I don't know”."""
