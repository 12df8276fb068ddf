"""Lesson 8: Teaching a computer to deduce."""
