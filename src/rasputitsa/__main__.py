"""Lets `python -m rasputitsa` stand for the `rasputitsa` command."""

from rasputitsa.cli import main

if __name__ == "__main__":
    main()
