"""Adds what only `exchange_calendars` has: some markets, and some markets' earlier years."""

from datetime import date

import corrections
from model import LAST_YEAR, Calendar, days_of

# Its rules run further back, but for the smaller markets they only project today's holidays.
FIRST_YEAR = 2015
SATURDAY_AND_SUNDAY = frozenset({5, 6})


def add(calendars, exchanges):
    for code, exchange in exchanges.items():
        first_year = max(FIRST_YEAR, exchange.years[0])
        if code in calendars:
            calendar = calendars[code]
            missing = range(first_year, calendar.first_year)
        else:
            calendar = calendars[code] = Calendar(code, code, True, first_year, [], {}, last_sourced_year=exchange.years[-1])
            calendar.weekends = corrections.weekends_of(code) or [(date.min, SATURDAY_AND_SUNDAY)]
            missing = range(first_year, LAST_YEAR + 1)
        if missing:
            calendar.first_year = first_year
            calendar.set_weekends(calendar.weekends)
            for day in days_of(missing):
                calendar.set_open(day, day in exchange.hours, exchange.name_of(day))
