"""`brook serve`: the screens and the lessons as web pages, with no kernel. docs/serve.md is its manual."""
