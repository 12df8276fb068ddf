"""A student's progress: its name, download and upload."""
