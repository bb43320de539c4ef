"""Reads the TOML files in which our own decisions are kept."""

import re
import tomllib
from fnmatch import fnmatchcase
from pathlib import Path

from model import FIRST_YEAR, LAST_YEAR

SELECTORS = ("years", "dates", "days", "names")


def read(name):
    return tomllib.loads((Path(__file__).parent / f"{name}.toml").read_text(encoding="utf-8"))


def entries(name, table, keys):
    """A misspelt key would silently widen an entry, so it is refused."""
    found = read(name)[table]
    for entry in found:
        if entry.keys() - {"calendars", "reason", *keys} or not entry.get("reason"):
            raise ValueError(f"{name}.toml: {entry} has an unknown key, or no reason")
    return found


def is_for(entry, code):
    return any(fnmatchcase(code, pattern) for pattern in entry["calendars"].split())


def selects(entry, day, name):
    """Whether a day passes the entry's `years`, `dates`, `days` and `names`, of which each is optional."""
    first, last = entry.get("years", (FIRST_YEAR, LAST_YEAR))
    return (
        first <= day.year <= last
        and ("dates" not in entry or day in entry["dates"])
        and ("days" not in entry or f"{day:%m-%d}" in entry["days"].split())
        and ("names" not in entry or re.search(entry["names"], name) is not None)
    )
