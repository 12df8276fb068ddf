"""Lesson 1: Possible worlds."""
