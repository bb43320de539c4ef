"""Turns what the sources say into our tables."""

import comparison
import completeness
import corrections
import estimates
import markets
import places
import regions
import sessions
import tables


def generate(calendars, exchanges, gazetteer, released):
    """Returns the rows of each file of data/holidays, the comparison's rows, and the comparison's problems."""
    markets.add(calendars, exchanges)
    sources = list(comparison.others(exchanges))
    uncorrected = comparison.differences(calendars, sources)
    corrections.apply(calendars, exchanges, released)
    completeness.find(calendars, released)
    regions.share_days_off(calendars)
    estimates.mark(calendars, released)
    places.describe(calendars, *gazetteer)
    files = {
        "calendars.tsv": tables.calendar_rows(calendars),
        "days.tsv": tables.day_rows(calendars),
        "doubts.tsv": tables.doubt_rows(calendars),
        "sessions.tsv": tables.session_rows(sessions.find(calendars, exchanges, released)),
    }
    return files, *comparison.account(uncorrected, calendars, exchanges, sources)
