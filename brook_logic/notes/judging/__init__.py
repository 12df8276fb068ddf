"""Judging the guesses in notes that have been read, whatever the notes lack."""
