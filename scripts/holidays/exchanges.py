"""Reads trading days and hours out of `exchange_calendars`."""

import warnings
from dataclasses import dataclass

import exchange_calendars
import pandas
from model import FIRST_YEAR, LAST_YEAR

NOT_MARKETS = {"24/5", "24/7", "us_futures"}
OUR_CODES = {"ASEX": "XATH", "CMES": "XCME", "XTKS": "XJPX"}


@dataclass
class Exchange:
    years: range
    hours: dict  # trading day: ((open, close), ...) as `HHMM`; None if the session opens the day before
    usual_hours: list  # (first day or None, hours), in order
    holiday_names: dict  # date: name, where a rule gives one

    def name_of(self, day):
        return self.holiday_names.get(day) or "Market closed"


def exchanges():
    names = set(exchange_calendars.get_calendar_names(include_aliases=False)) - NOT_MARKETS
    return {OUR_CODES.get(name, name): read(name) for name in sorted(names)}


def read(name):
    kind = exchange_calendars.calendar_utils._default_calendar_factories[name]
    start = max(filter(None, [kind.bound_min(), pandas.Timestamp(FIRST_YEAR, 1, 1)]))
    end = min(filter(None, [kind.bound_max(), pandas.Timestamp(LAST_YEAR, 12, 31)]))
    with warnings.catch_warnings():
        # pandas complains of holiday rules that it cannot vectorise.
        warnings.simplefilter("ignore")
        loaded = kind(start=start, end=end)
        named = loaded.regular_holidays.holidays(start, end, return_name=True) if loaded.regular_holidays else {}
    return Exchange(
        years=range(start.year, end.year + 1),
        hours=hours_by_day(loaded),
        usual_hours=usual_hours(loaded),
        holiday_names={day.date(): name for day, name in named.items()},
    )


def hours_by_day(loaded):
    days = loaded.schedule.index
    minutes = [
        ((loaded.schedule[column].dt.tz_convert(loaded.tz).dt.tz_localize(None) - days).dt.total_seconds() // 60).tolist()
        for column in ("open", "break_start", "break_end", "close")
    ]
    return {day: sessions([int(m) for m in times if m == m]) for day, *times in zip(days.date, *minutes)}


def usual_hours(loaded):
    tables = [table for table in (loaded.open_times, loaded.break_start_times, loaded.break_end_times, loaded.close_times) if table]
    changes = sorted({since for table in tables for since, _ in table if since is not None})
    found = []
    for change in [None, *changes]:
        times = [[time for since, time in table if since is None or (change is not None and since <= change)] for table in tables]
        minutes = [held[-1].hour * 60 + held[-1].minute for held in times if held and held[-1] is not None]
        found.append((change and change.date(), None if loaded.open_offset else sessions(minutes)))
    return found


def sessions(minutes):
    if minutes[0] < 0:
        return None
    clock = [f"{minute // 60:02}{minute % 60:02}" for minute in minutes]
    return tuple(zip(clock[::2], clock[1::2]))
