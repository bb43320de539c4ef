"""Applies corrections.toml."""

from datetime import date

import holidays_package
import records
from model import WEEKDAYS, days_of

ACTIONS = ("weekends", "remove", "remove_working_days", "add", "add_category", "add_from", "follow_exchange", "work")
ENTRIES = records.entries("corrections", "correction", ACTIONS + records.SELECTORS)


def apply(calendars, exchanges, released):
    for entry in ENTRIES:
        chosen = [calendar for code, calendar in calendars.items() if records.is_for(entry, code)]
        before = [snapshot(calendar) for calendar in chosen]
        for calendar in chosen:
            correct(calendar, entry, calendars, exchanges, released)
        # A new market's weekend is in place already.
        if before == [snapshot(calendar) for calendar in chosen] and not ("weekends" in entry and chosen[0].is_market):
            raise ValueError(f"corrections.toml: the sources no longer need {entry}")


def snapshot(calendar):
    return dict(calendar.holidays), set(calendar.working_days), list(calendar.weekends)


def weekends_of(code):
    return next((parse_weekends(entry) for entry in ENTRIES if "weekends" in entry and records.is_for(entry, code)), None)


def parse_weekends(entry):
    return [(date.fromisoformat(since), frozenset(map(WEEKDAYS.index, days.split()))) for since, days in entry["weekends"].items()]


def correct(calendar, entry, calendars, exchanges, released):
    def selected(named):
        return {day: name for day, name in named.items() if day.year in calendar.years and records.selects(entry, day, name)}

    def add(named):
        calendar.holidays = selected(named) | calendar.holidays

    if "weekends" in entry:
        calendar.set_weekends(parse_weekends(entry))
    if entry.get("remove"):
        for day, name in selected(calendar.holidays).items():
            others = [part for part in name.split("; ") if not records.selects(entry, day, part)]
            calendar.holidays[day] = "; ".join(others)
            if not others:
                del calendar.holidays[day]
    if entry.get("remove_working_days"):
        calendar.working_days -= selected(dict.fromkeys(calendar.working_days, "")).keys()
    if "add" in entry:
        add(dict.fromkeys(days_of(calendar.years), entry["add"]))
    if "add_category" in entry:
        add(holidays_package.category(calendar.code, entry["add_category"], released))
    if "add_from" in entry:
        add(calendars[entry["add_from"]].holidays)
    if entry.get("follow_exchange"):
        exchange = exchanges[calendar.code]
        for day in selected({day: calendar.holidays.get(day) or exchange.name_of(day) for day in days_of(exchange.years)}):
            calendar.set_open(day, day in exchange.hours, exchange.name_of(day))
    if entry.get("work"):
        for day in entry["dates"]:
            calendar.set_open(day, True, "")
