"""What every game must do, checked without knowing any of them. `python -m tests.conformance` is a longer run."""
