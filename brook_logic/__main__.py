"""`python -m brook_logic` is the `brook` command."""

from brook_logic.cli import main

if __name__ == "__main__":
    main()
