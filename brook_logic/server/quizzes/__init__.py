"""Quizzes: an assignment that a class sits together, with its answers kept on the server."""
