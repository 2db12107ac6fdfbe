"""Finds the browser for the tests. run.py imports this before anything is installed, so it needs only Python."""

import os
import shutil

SETTING = "RASPUTITSA_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome")


def find_chromium() -> str | None:
    """Playwright's `executable_path`: the browser named by the setting, or one on PATH, or None for its own."""
    if named := os.environ.get(SETTING):
        found = shutil.which(named)
        if found is None:
            raise FileNotFoundError(f"{SETTING} names {named!r}, which is not a program")
        return found
    return next(filter(None, map(shutil.which, NAMES)), None)
