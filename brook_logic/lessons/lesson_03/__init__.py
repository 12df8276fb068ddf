"""Lesson 3: Forced or lucky?"""
