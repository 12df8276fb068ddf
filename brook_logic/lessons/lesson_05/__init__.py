"""Lesson 5: Bits."""
