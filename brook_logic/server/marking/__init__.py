"""`brook mark` on the host's pages: by upload, and for a live class."""
