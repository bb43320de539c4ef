"""What a country takes from its subdivisions."""

from collections import Counter

import records

NOT_COUNTED = records.read("places")["not_regions"].split()


def regions_by_country(calendars):
    found = {}
    for code, calendar in calendars.items():
        if calendar.country and code not in NOT_COUNTED:
            found.setdefault(calendar.country, []).append(calendar)
    return found


def share_days_off(calendars):
    """If all regions take a day off, the country does. If most do, the day is in doubt."""
    for code, regions in regions_by_country(calendars).items():
        country, regional = calendars[code], set()
        for day, count in Counter(day for region in regions for day in region.holidays).items():
            if not country.is_business_day(day):
                continue
            if count == len(regions):
                country.holidays[day] = Counter(region.holidays[day] for region in regions).most_common(1)[0][0]
            elif count * 2 > len(regions):
                regional.add(day)
        country.doubts["regional"] = regional
