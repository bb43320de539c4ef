"""Reads every calendar out of the `holidays` package."""

import inspect
import re
import unicodedata
import warnings
from dataclasses import dataclass
from datetime import date, timedelta
from importlib import import_module, resources
from itertools import groupby

import additions
from holidays.registry import COUNTRIES, FINANCIAL


@dataclass
class Calendar:
    code: str
    name: str
    aliases: list
    zones: list
    years: range
    weekends: list  # (first day, weekdays), in order
    working_days: list  # days of the weekend on which people work
    holidays: dict  # date: (English name, Japanese name or "")


def calendars(years, released):
    # `known_years` acts on the package's warnings.
    warnings.simplefilter("ignore", UserWarning)
    for code, name, aliases, entity, subdivision in entities():
        years_known = known_years(entity, subdivision, years)
        english = load(entity, subdivision, years_known, english_of(entity))
        names = dict(english) | {day: name for day, name in with_estimates_marked(english).items() if day > released}
        japanese = load(entity, subdivision, years_known, "ja") if code in additions.JAPANESE_NAMES else {}
        weekend_on = weekend_by_day(code, english, years_known)
        weekends = list(usual_weekends(weekend_on))
        yield Calendar(
            code=code,
            name=additions.NAMES.get(code, name),
            aliases=aliases + additions.ALIASES.get(code, []),
            zones=zones_of(code.split("-")[0]),
            years=years_known,
            weekends=[(days[0], weekdays) for weekdays, days in weekends],
            working_days=[
                day
                for weekdays, days in weekends
                for day in days
                if day.weekday() in weekdays
                and (day in english.weekend_workdays if day.weekday() in weekend_on[day] else day not in english)
            ],
            holidays={day: (names[day], japanese.get(day, "")) for day in english if day.year in years_known},
        )


def entities():
    """Yields each calendar's code, name, aliases, class and subdivision."""
    for package, registry in ("countries", COUNTRIES), ("financial", FINANCIAL):
        for module_name, (class_name, code, *aliases) in registry.items():
            module = import_module(f"holidays.{package}.{module_name}")
            entity = getattr(module, code)
            name = re.sub(r"( \(the\))?\s+holidays\b.*", "", inspect.getdoc(getattr(module, class_name)), flags=re.S | re.I)
            yield code, name, [alias for alias in aliases if alias not in entity.subdivisions], entity, None
            for subdivision in entity.subdivisions:
                places = [alias for alias, meant in entity.subdivisions_aliases.items() if meant == subdivision]
                place = next((place for place in places if not place.isupper()), subdivision)
                # Euronext's markets have codes of their own.
                full_code = subdivision if registry is FINANCIAL else f"{code}-{letters_and_digits(subdivision)}"
                yield full_code, f"{name}: {place}", places or [subdivision], entity, subdivision


def letters_and_digits(text):
    return re.sub("[^A-Za-z0-9]", "", unicodedata.normalize("NFKD", text))


def english_of(entity):
    """A country's own English keeps its spelling."""
    return entity.default_language if (entity.default_language or "").startswith("en") else "en_US"


def load(entity, subdivision, years, language):
    # Some countries leave "(estimated)" out of names unless asked.
    options = {name: True for name in inspect.signature(entity.__init__).parameters if name.endswith("show_estimated")}
    # A day off early in January can be worked in December, and the other way round.
    wider = range(years[0] - 1, years[-1] + 2)
    return entity(subdiv=subdivision, years=wider, language=language, expand=False, **options)


def with_estimates_marked(loaded):
    """Marks the estimates for which the package has no option, such as India's Diwali.

    Chinese dates stay unmarked: the package flags all of them, though they follow from a fixed rule.
    """
    marked = type(loaded)(subdiv=loaded.subdiv, language=loaded.language)
    for name in vars(marked):
        if name.endswith("show_estimated"):
            setattr(marked, name, getattr(loaded, name) or "chinese" not in name)
    for year in sorted(loaded.years):
        marked.get(date(year, 1, 1))
    return marked


def known_years(entity, subdivision, wanted):
    """Leaves out years that the package does not have, or warns are incomplete."""
    counts = {}
    for year in wanted:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            days = entity(subdiv=subdivision, years=year)
        if days.start_year <= year <= days.end_year and not any(warning.category is UserWarning for warning in caught):
            counts[year] = len(days)
    first = next((year for year, count in counts.items() if count), min(counts))
    years = range(first, max(counts) + 1)
    if not all(year in counts for year in years):
        raise ValueError(f"{entity.__name__} has a gap in its years")
    return years


def weekend_by_day(code, loaded, years):
    first, end = date(years[0], 1, 1), date(years[-1] + 1, 1, 1)
    days = (first + timedelta(n) for n in range((end - first).days))
    # The public `is_weekend` does not say which rule is in force, and so not when it changed.
    return {day: frozenset(additions.WEEKENDS.get(code) or loaded._get_weekend(day)) for day in days}


def usual_weekends(weekend_on):
    """Yields each weekend with its days. Where Saturdays alternate, as in Taiwan in 2000, the longer one is the usual."""
    usual = {}
    for _, days in groupby(weekend_on, key=lambda day: day.year):
        rules = {day: weekend_on[day] for day in days}
        alternates = len(list(groupby(rules.values()))) > 3
        usual |= dict.fromkeys(rules, frozenset().union(*rules.values())) if alternates else rules
    for weekdays, days in groupby(usual, key=usual.get):
        yield weekdays, list(days)


def zones_of(code):
    if code in additions.ZONES:
        return [additions.ZONES[code]]
    table = resources.files("tzdata").joinpath("zoneinfo/zone.tab").read_text(encoding="utf-8")
    zones = [line.split("\t")[2] for line in table.splitlines() if line.startswith(f"{code}\t")]
    if not zones:
        raise ValueError(f"{code} has no zone: give it one in additions.py")
    return zones
