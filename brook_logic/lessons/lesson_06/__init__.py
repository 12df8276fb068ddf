"""Lesson 6: Information is not winning."""
