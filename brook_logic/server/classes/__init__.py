"""A class: its members, its polls, and the teacher's board."""
