"""Every limit of the server. docs/serve.md lists them for teachers."""

CLASSES = 100
PEOPLE_IN_A_CLASS = 500
QUIZZES = 50
"""For one class."""
VISITORS = 20_000
"""Those about whom anything is stored."""
NAME_LETTERS = 30

TABLES = 2_000
TABLES_OF_A_HOST = 5
PEOPLE_AT_A_TABLE = 60
"""With those who watch, and those who have gone."""
TABLE_DAYS = 30
"""A table that has not been used for longer is deleted when another is opened."""
AWAY_SECONDS = 20.0
"""How long somebody whose page has closed still counts as being at their table."""
LOBBY_SECONDS = 180.0
"""How long a lobby stands unchanged before any of its players may start the game."""
WARNING_SECONDS = 15.0
"""The countdown before a bot stands in, or the cards are dealt without somebody who is not ready."""

CONNECTIONS = 1_000
TABS = 8
"""For one visitor. Another one puts their oldest to sleep."""
IDLE_SCREENS = 500
"""Kept in memory after their page has closed, in case it comes back."""

FORM_BYTES = 10_000
ACTION_BYTES = 150_000
"""A click, with every field of its screen, or a saved game."""
NOTES_ACTION_BYTES = 12_000_000
"""Room for notes of 5 MB, once as a file and once in the box."""
HAND_INS_BYTES = 16_000_000
"""An uploaded zip. In base64 it still fits in one message."""
PROGRESS_BYTES = 1_000_000
ANSWERS = 3_000
"""For one visitor. The whole course takes a few hundred."""

SHARE_OF_TIME = 0.1
"""How much of the server's time one visitor gets, once they have used up `BURST_SECONDS`."""
BURST_SECONDS = 1.0
LEAST_SECONDS = 0.002
"""What the smallest message counts as, so that a flood of them is slowed to 50 a second."""
SHARE_FOR_A_BOARD = 0.015
"""How much of the server's time goes on keeping one class's board up to date."""

WORKERS = 3
WORKER_SECONDS = 30.0
"""For one check of notes."""
MARKING_SECONDS = 120.0

FREE_WRONG_CODES = 200
SECONDS_A_CODE = 0.5
"""Once the free wrong codes are used up, typed codes are tried one by one, this far apart."""
LONGEST_WAIT = 30.0
