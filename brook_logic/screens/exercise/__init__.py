"""An exercise: its task, its answer, feedback and hints."""
