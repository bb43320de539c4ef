"""What Python's zoneinfo expects around every change of offset. Read by check-zones.mjs.

Prints the IANA release, then one JSON line for each zone. Instants are in seconds.
"""

import json
import zoneinfo
from datetime import date, datetime, timedelta

import tzdata

DAY = 86_400
EPOCH = datetime(1970, 1, 1)
FIRST, END = ((datetime(year, 1, 1) - EPOCH).days * DAY for year in (1900, 2101))


def offset(zone, instant):
    return int(datetime.fromtimestamp(instant, zone).utcoffset().total_seconds())


def change_between(zone, low, high):
    """The first instant in (low, high] whose offset is not that of low."""
    before = offset(zone, low)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if offset(zone, middle) == before else (low, middle)
    return high


def transitions(zone):
    """zoneinfo does not list them, so look once a day. The shortest-lived offset lasted almost a week."""
    samples = range(FIRST, END + 1, DAY)
    offsets = [datetime.fromtimestamp(instant, zone).utcoffset() for instant in samples]
    return [change_between(zone, low, low + DAY) for low, a, b in zip(samples, offsets, offsets[1:]) if a != b]


def resolve(zone, wall):
    """A time that occurs twice is the first of the two; one in a gap is the instant of the jump."""
    local = (EPOCH + timedelta(seconds=wall)).replace(tzinfo=zone)
    first, second = (int(local.replace(fold=fold).timestamp()) for fold in (0, 1))
    return first if first <= second else change_between(zone, second, first)


def case(zone, instant):
    """Five UTC days around an instant: the day starts, and times at and inside the edges of its gap or fold."""
    low, high = sorted(instant + offset(zone, at) for at in (instant - 1, instant))
    times = sorted({wall % DAY for wall in (low - 1, low, (low + high) // 2, high - 1, high, 0, DAY // 2, -1)})
    first, end = instant // DAY - 2, instant // DAY + 3
    # A date that the zone skipped starts where the next one does, and has no points.
    days = [day for day in range(first - 2, end + 2) if resolve(zone, day * DAY) < resolve(zone, (day + 1) * DAY)]

    def points(time):
        return sorted({at for day in days if first * DAY <= (at := resolve(zone, day * DAY + time)) < end * DAY})

    return {
        "from": str(date(1970, 1, 1) + timedelta(first)),
        "to": str(date(1970, 1, 1) + timedelta(end)),
        "expected": {"everyDay": points(0)}
        | {f"everyDay |> at(T{EPOCH + timedelta(seconds=time):%H:%M:%S})": points(time) for time in times},
    }


zoneinfo.reset_tzpath([])  # With no system files to search, zoneinfo reads the tzdata package.
print(json.dumps({"release": tzdata.IANA_VERSION}), flush=True)
for name in sorted(zoneinfo.available_timezones()):
    zone = zoneinfo.ZoneInfo(name)
    changes = transitions(zone)
    # Both ends of the period are cases too, so that a zone with one offset is compared.
    cases = [case(zone, instant) for instant in (FIRST, *changes, END)]
    print(json.dumps({"zone": name, "transitions": len(changes), "cases": cases}))
