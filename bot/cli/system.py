"""What the command line learns from the system that it runs on."""

import os


def language() -> str:
    """Finnish if the locale's environment variables ask for it, and otherwise English."""
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    chosen = next((os.environ[name] for name in names if os.environ.get(name)), "")
    return "fi" if chosen[:2] == "fi" and not chosen[2:3].isalpha() else "en"
