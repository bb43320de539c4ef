"""Compares our business days with QuantLib's and exchange_calendars', and accounts for every difference."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date

import quantlib_package
import records
from model import WEEKDAYS, days_of

YEARS = range(2015, 2031)
CONDITIONS = ("against", "we", "on_weekend", "weekday", "estimated", "incomplete", "witness_agrees_with")
ENTRIES = records.entries("standing", "difference", ("verdict", *CONDITIONS, *records.SELECTORS))
WITNESSES = records.read("standing")["witnesses"]
VERDICTS = ("corrected", "standing", "annotated", "unsettled")
HEADER = ("against", "calendar", "days", *VERDICTS)


@dataclass(frozen=True)
class Difference:
    against: str
    code: str
    day: date


def others(exchanges):
    """Yields each source's name, our code, its years and its business days."""
    for code, days in quantlib_package.business_days(days_of(YEARS)).items():
        yield "QuantLib", code, YEARS, days
    for code, exchange in exchanges.items():
        yield "exchange_calendars", code, exchange.years, exchange.hours


def compared_days(calendar, years):
    return days_of(range(max(YEARS[0], years[0], calendar.first_year), min(YEARS[-1], years[-1]) + 1))


def differences(calendars, sources):
    return {
        Difference(against, code, day)
        for against, code, years, theirs in sources
        for day in compared_days(calendars[code], years)
        if calendars[code].is_business_day(day) != (day in theirs)
    }


def entry_for(difference, calendars, exchanges):
    """The index of the first entry of standing.toml that explains a difference, or None."""
    calendar, day = calendars[difference.code], difference.day
    we_work = calendar.is_business_day(day)
    witness = exchanges.get(WITNESSES.get(difference.code))
    facts = {
        "against": difference.against,
        "we": "work" if we_work else "rest",
        "on_weekend": calendar.is_weekend(day),
        "weekday": WEEKDAYS[day.weekday()],
        "estimated": day in calendar.doubts["estimated"],
        "incomplete": day.year > calendar.last_complete_year,
        "witness_agrees_with": side_of(witness, day, we_work),
    }
    for index, entry in enumerate(ENTRIES):
        if (
            records.is_for(entry, difference.code)
            and all(entry.get(key, fact) == fact for key, fact in facts.items())
            and records.selects(entry, day, calendar.holidays.get(day, ""))
        ):
            return index
    return None


def side_of(witness, day, we_work):
    if not witness or day.year not in witness.years:
        return "nobody"
    return "us" if (day in witness.hours) == we_work else "them"


def account(before, calendars, exchanges, sources):
    """Returns the rows of comparison.tsv, and what is wrong. `before` holds the differences without our corrections."""
    after = differences(calendars, sources)
    verdicts, used, problems = defaultdict(Counter), set(), []
    for difference in before - after:
        verdicts[difference.against, difference.code]["corrected"] += 1
    for difference in sorted(after, key=lambda found: (found.against, found.code, found.day)):
        index = entry_for(difference, calendars, exchanges)
        if index is None:
            ours = calendars[difference.code]
            we = "work" if ours.is_business_day(difference.day) else f"rest ({ours.holidays.get(difference.day, 'weekend')})"
            problems.append(f"not recorded: {difference.code} against {difference.against} on {difference.day}: we {we}")
        else:
            used.add(index)
            verdicts[difference.against, difference.code][ENTRIES[index].get("verdict", "standing")] += 1
    problems += [f"standing.toml: unknown verdict in {entry}" for entry in ENTRIES if entry.get("verdict", "standing") not in VERDICTS]
    problems += [f"standing.toml: no difference is left for {entry}" for index, entry in enumerate(ENTRIES) if index not in used]
    rows = [
        (against, code, len(compared_days(calendars[code], years)), *(verdicts[against, code][kind] for kind in VERDICTS))
        for against, code, years, _ in sources
    ]
    return sorted(rows), problems
