"""Finds the year in which each calendar stops being complete, and why."""

import re
from collections import defaultdict

import records
from model import LAST_YEAR

RECENT_YEARS = 7
HABIT = 4  # Something that happens in this many of seven years is expected every year.
ENTRIES = records.entries("completeness", "end", ("unannounced_after", "unsourced_after", "by_statute"))


def find(calendars, released):
    # Countries come first, since a subdivision is no more complete than its country.
    for calendar in sorted(calendars.values(), key=lambda calendar: bool(calendar.country)):
        entry = next((entry for entry in ENTRIES if records.is_for(entry, calendar.code)), {})
        announced = LAST_YEAR if entry.get("by_statute") else entry.get("unannounced_after") or last_announced(calendar, released)
        sourced = min(entry.get("unsourced_after", LAST_YEAR), calendar.last_sourced_year, last_in_tables(calendar, released))
        ends = [(announced, "unannounced"), (sourced, "unsourced")]
        if country := calendars.get(calendar.country):
            ends.append((country.last_complete_year, country.why_incomplete))
        year, why = min(ends)
        calendar.last_complete_year, calendar.why_incomplete = year, why if year < LAST_YEAR else ""


def last_announced(calendar, released):
    """Where most recent years have days that no rule gives, the data is complete only as far as such days go."""
    days = {day for day in calendar.decreed if day in calendar.holidays and not calendar.is_weekend(day)} | calendar.working_days
    years = {day.year for day in days}
    if not is_habit(years, released.year):
        return LAST_YEAR
    return released.year + 1 if released.year + 1 in years else released.year


def last_in_tables(calendar, released):
    """A yearly holiday that stops after the release has reached the end of its table. One that stopped before was abolished."""
    years_by_name = defaultdict(set)
    for day, names in calendar.holidays.items():
        for name in names.split("; "):
            years_by_name[re.sub(r" \((observed|estimated|observed, estimated)\)", "", name)].add(day.year)
    # Markets leave out holidays on weekends, so a name can be missing from the last few years by chance.
    ends = [max(years) for years in years_by_name.values() if is_habit(years, max(years))]
    return min((end for end in ends if released.year < end <= LAST_YEAR - RECENT_YEARS), default=LAST_YEAR)


def is_habit(years, last):
    return sum(last - RECENT_YEARS < year <= last for year in years) >= HABIT
