"""What the generator knows about one calendar."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cache

FIRST_YEAR = 2000
LAST_YEAR = 2099
WEEKDAYS = "Mon Tue Wed Thu Fri Sat Sun".split()
DAY = timedelta(1)


@dataclass
class Calendar:
    code: str
    name: str
    is_market: bool
    first_year: int
    weekends: list  # (first day, weekdays), in order
    holidays: dict  # date: English name
    working_days: set = field(default_factory=set)  # days of the weekend on which people work
    japanese_holidays: dict = field(default_factory=dict)  # date: Japanese name
    decreed: set = field(default_factory=set)  # holidays that the source lists singly, with no rule behind them
    last_sourced_year: int = LAST_YEAR
    last_complete_year: int = LAST_YEAR
    why_incomplete: str = ""
    doubts: dict = field(default_factory=dict)  # kind: dates
    aliases: list = field(default_factory=list)
    japanese_name: str = ""
    zone: str = ""

    @property
    def country(self):
        """The code of a subdivision's country, or else None."""
        return self.code.split("-")[0] if "-" in self.code else None

    @property
    def years(self):
        return range(self.first_year, LAST_YEAR + 1)

    def is_weekend(self, day):
        return day.weekday() in next((days for since, days in reversed(self.weekends) if since <= day), ())

    def is_business_day(self, day):
        return day not in self.holidays and (day in self.working_days or not self.is_weekend(day))

    def set_open(self, day, is_open, name):
        if is_open:
            self.holidays.pop(day, None)
        if self.is_weekend(day):
            (self.working_days.add if is_open else self.working_days.discard)(day)
        elif not is_open:
            self.holidays.setdefault(day, name)

    def set_weekends(self, weekends):
        """The first one starts with the calendar."""
        start = date(self.first_year, 1, 1)
        first = next((days for since, days in reversed(weekends) if since <= start), weekends[0][1])
        self.weekends = [(start, first)] + [(since, days) for since, days in weekends[1:] if since > start]
        self.working_days = {day for day in self.working_days if self.is_weekend(day)}


@cache
def days_of(years):
    first, end = date(years[0], 1, 1), date(years[-1] + 1, 1, 1)
    return [first + timedelta(n) for n in range((end - first).days)]
