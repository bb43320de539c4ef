"""Writes calendars as the rows that src/holidays reads."""

from collections import defaultdict

import records
from model import WEEKDAYS

NEEDS_TZ = records.read("places")["needs_tz"].split()
NOT_A_HOLIDAY = ("-", "")


def tsv(rows):
    rows = [[str(field) for field in row] for row in rows]
    for row in rows:
        if any("\t" in field or len(field.splitlines()) > 1 or field != field.strip() for field in row):
            raise ValueError(f"stray white space in {row}")
    return "".join("\t".join(row) + "\n" for row in rows)


def calendar_rows(calendars):
    for code, calendar in sorted(calendars.items()):
        yield (
            code,
            calendar.name,
            "|".join(calendar.aliases),
            calendar.zone,
            int(code in NEEDS_TZ),
            calendar.first_year,
            calendar.last_complete_year,
            calendar.why_incomplete,
            " ".join(f"{day:%y%m%d}:{','.join(WEEKDAYS[n] for n in sorted(weekdays))}" for day, weekdays in calendar.weekends),
            runs(calendar.working_days - calendar.holidays.keys()),
            calendar.japanese_name,
        )


def day_rows(calendars):
    """A row for each name. A subdivision has only its differences from its country."""
    for code, calendar in sorted(calendars.items()):
        own, inherited = named_days(calendar), named_days(calendars[calendar.country]) if calendar.country else {}
        days_by_name = defaultdict(list)
        for day in own.keys() | inherited.keys():
            if own.get(day) != inherited.get(day):
                days_by_name[own.get(day, NOT_A_HOLIDAY)].append(day)
        for names, days in sorted(days_by_name.items()):
            yield code, *names, runs(days)


def named_days(calendar):
    return {day: (name, calendar.japanese_holidays.get(day, "")) for day, name in calendar.holidays.items()}


def doubt_rows(calendars):
    """A subdivision has only the estimates that its country lacks."""
    for code, calendar in sorted(calendars.items()):
        for kind, days in sorted(calendar.doubts.items()):
            inherited = calendars[calendar.country].doubts[kind] if calendar.country else set()
            if listed := [day for day in days - inherited if day.year <= calendar.last_complete_year]:
                yield code, kind, runs(listed)


def session_rows(sessions):
    def written(hours):
        return ",".join(f"{opens}-{closes}" for opens, closes in hours)

    for code, (usual, special) in sorted(sessions.items()):
        for since, hours in usual:
            yield code, "usual", written(hours), runs([since])
        for hours, days in sorted(special.items()):
            yield code, "special", written(hours), runs(days)


def runs(days):
    """`270101+2` is 1 January of 2027 and of the next two years."""
    known, words = {(day.year, day.month, day.day) for day in days}, []
    for year, month, day in sorted(known):
        if (year - 1, month, day) not in known:
            repeats = 0
            while (year + repeats + 1, month, day) in known:
                repeats += 1
            words.append(f"{year - 2000:02}{month:02}{day:02}" + (f"+{repeats}" if repeats else ""))
    return " ".join(words)
