"""Each market's usual hours, and the business days that have others."""

from bisect import bisect_right
from collections import defaultdict
from datetime import date

import holidays_package

# Markets that exchange_calendars lacks, and that keep the hours of one that it has.
SAME_HOURS = {"XNAS": "XNYS", "XNSE": "XBOM", "XSHE": "XSHG"}
# exchange_calendars ends early for these, and the `holidays` package has their half days by rule.
HALF_DAYS = {"XHKG": (("0930", "1200"),), "XSES": (("0900", "1200"),)}


def find(calendars, exchanges, released):
    """Returns `{code: ([(first day, hours)], {hours: days})}`."""
    found = {}
    for code, calendar in calendars.items():
        exchange = exchanges.get(SAME_HOURS.get(code, code))
        if exchange and all(hours for _, hours in exchange.usual_hours):
            usual = usual_hours(calendar, exchange)
            found[code] = usual, special_hours(calendar, exchange, usual, released)
    return found


def usual_hours(calendar, exchange):
    start = date(calendar.first_year, 1, 1)
    changes = {max(since or start, start): hours for since, hours in exchange.usual_hours}
    usual = []
    for since, hours in changes.items():
        if not usual or usual[-1][1] != hours:
            usual.append((since, hours))
    return usual


def special_hours(calendar, exchange, usual, released):
    hours_on = dict(exchange.hours)
    if calendar.code in HALF_DAYS:
        half_days = holidays_package.category(calendar.code, "half_day", released)
        hours_on |= {day: HALF_DAYS[calendar.code] for day in half_days if day.year > exchange.years[-1]}
    changes, special = [since for since, _ in usual], defaultdict(list)
    for day, hours in hours_on.items():
        if day.year in calendar.years and hours != usual[bisect_right(changes, day) - 1][1] and calendar.is_business_day(day):
            special[hours].append(day)
    for hours in [*special, *(hours for _, hours in usual)]:
        times = [time for session in hours for time in session]
        if times != sorted(set(times)) or times[-1] >= "2400":
            raise ValueError(f"{calendar.code} has hours that are out of order or pass midnight: {hours}")
    return special
