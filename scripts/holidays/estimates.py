"""Finds the days that an estimated holiday may take or give back."""

import re

import records
from model import DAY

IN_LIEU = re.compile(r"observed|in lieu", re.I)
ENTRIES = records.entries("completeness", "doubt", ("dates", "names"))
HOMES = records.read("completeness")["home"]


def mark(calendars, released):
    for code, calendar in calendars.items():
        estimated = estimated_holidays(calendar, released)
        if code in HOMES:
            estimated |= set(filter(calendar.is_weekend, estimated_holidays(calendars[HOMES[code]], released)))
        doubts = {day + offset * DAY for day in estimated for offset in (-1, 0, 1)}
        if any(IN_LIEU.search(name) for day, name in calendar.holidays.items() if day > released):
            doubts |= {next_business_day(calendar, day) for day in doubts if is_off_anyway(calendar, day)}
        calendar.doubts["estimated"] = {day for day in doubts if day > released}


def estimated_holidays(calendar, released):
    entries = [entry for entry in ENTRIES if records.is_for(entry, calendar.code)]
    return {day for entry in entries for day in entry.get("dates", ())} | {
        day
        for day, name in calendar.holidays.items()
        if day > released and ("estimated" in name or any(records.selects(entry, day, name) for entry in entries))
    }


def is_off_anyway(calendar, day):
    """An estimated holiday that lands on such a day earns a day in lieu."""
    names = calendar.holidays[day].split("; ") if day in calendar.holidays else []
    return calendar.is_weekend(day) or any("estimated" not in name for name in names)


def next_business_day(calendar, day):
    while not calendar.is_business_day(day):
        day += DAY
    return day
