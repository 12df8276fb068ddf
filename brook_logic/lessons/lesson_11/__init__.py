"""Lesson 11: Information about what?"""
