"""Writes calendars as the rows that src/holidays reads."""

from collections import defaultdict

WEEKDAYS = "Mon Tue Wed Thu Fri Sat Sun".split()
NOT_A_HOLIDAY = ("-", "")


def tsv(rows):
    rows = [[str(field) for field in row] for row in rows]
    for row in rows:
        if any("\t" in field or len(field.splitlines()) > 1 or field != field.strip() for field in row):
            raise ValueError(f"stray white space in {row}")
    return "".join("\t".join(row) + "\n" for row in rows)


def calendar_rows(calendars):
    for calendar in sorted(calendars, key=lambda calendar: calendar.code.upper()):
        yield (
            calendar.code.upper(),
            calendar.name,
            "|".join(calendar.aliases),
            calendar.zones[0],
            len(calendar.zones),
            calendar.years[0],
            calendar.years[-1],
            " ".join(f"{day:%y%m%d}:{','.join(WEEKDAYS[n] for n in sorted(weekdays))}" for day, weekdays in calendar.weekends),
            runs(calendar.working_days),
        )


def day_rows(calendars):
    """A row for each name. A subdivision has only its differences from its country."""
    holidays_of = {calendar.code: calendar.holidays for calendar in calendars}
    for code in sorted(holidays_of, key=str.upper):
        own, inherited = holidays_of[code], holidays_of[code.split("-")[0]] if "-" in code else {}
        days_by_name = defaultdict(list)
        for day in own.keys() | inherited.keys():
            if own.get(day) != inherited.get(day):
                days_by_name[own.get(day, NOT_A_HOLIDAY)].append(day)
        for names, days in sorted(days_by_name.items()):
            yield code.upper(), *names, runs(days)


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
