"""Lesson 4: Chances."""
