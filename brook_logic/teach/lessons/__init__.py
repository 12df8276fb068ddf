"""The exercises of the course: `lesson_NN.py` has lesson NN's `TITLE` and `EXERCISES`."""
