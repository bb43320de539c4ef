"""Reads every calendar out of the `holidays` package."""

import inspect
import re
import unicodedata
import warnings
from datetime import date
from importlib import import_module
from itertools import groupby

from holidays.registry import COUNTRIES, FINANCIAL
from model import FIRST_YEAR, LAST_YEAR, Calendar, days_of

WITH_JAPANESE_NAMES = {"JP", "XJPX"}


def calendars(released):
    return {calendar.code: calendar for calendar in (read(*entity, released) for entity in entities())}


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
                full_code = subdivision if registry is FINANCIAL else f"{code}-{letters_and_digits(subdivision).upper()}"
                yield full_code, f"{name}: {place}", places or [subdivision], entity, subdivision


def letters_and_digits(text):
    return re.sub("[^A-Za-z0-9]", "", unicodedata.normalize("NFKD", text))


def read(code, name, aliases, entity, subdivision, released):
    loaded, sourced, decreed = load(entity, subdivision, released)
    first_year = next((year for year in sourced if any(day.year == year for day in loaded)), sourced[0])
    years = range(first_year, LAST_YEAR + 1)
    weekends, working_days = weekends_and_working_days(loaded, years, released)
    japanese = load(entity, subdivision, released, language="ja")[0] if code in WITH_JAPANESE_NAMES else {}
    return Calendar(
        code=code,
        name=name,
        aliases=aliases,
        is_market=".financial." in entity.__module__,
        first_year=first_year,
        last_sourced_year=sourced[-1],
        weekends=weekends,
        working_days=working_days,
        holidays={day: name for day, name in loaded.items() if day.year in years},
        japanese_holidays=dict(japanese.items()),
        decreed=decreed,
    )


def category(code, name, released):
    """The holidays of one of the package's other categories, such as `bank`."""
    entity, subdivision = next(found[3:] for found in entities() if found[0] == code)
    return dict(load(entity, subdivision, released, categories=name)[0].items())


def load(entity, subdivision, released, **options):
    """Returns the holidays, the years that the package has without a warning, and the days that it lists singly."""
    parameters = inspect.signature(entity.__init__).parameters
    # Some countries leave "(estimated)" out of names unless asked, and some list every Sunday.
    options |= {name: True for name in parameters if name.endswith("show_estimated")}
    options |= {name: False for name in parameters if name == "include_sundays"}
    loaded = entity(subdiv=subdivision, expand=False, **{"language": english_of(entity)} | options)
    decreed = watch_special_holidays(loaded)
    last_year = loaded.end_year
    if last_year < LAST_YEAR:
        run_past_the_end(loaded)
    sourced = []
    # A day off early in January can be worked in December, and the other way round.
    for year in range(FIRST_YEAR - 1, LAST_YEAR + 2):
        mark_estimates(loaded, all_kinds=year > released.year)
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            loaded.years.add(year)
            loaded._populate(year)
        warned = any(warning.category is UserWarning for warning in caught)
        if max(FIRST_YEAR, loaded.start_year) <= year <= min(LAST_YEAR, last_year) and not warned:
            sourced.append(year)
    return loaded, sourced, decreed & loaded.keys()


def run_past_the_end(loaded):
    """Sri Lanka ends with its tables. The holidays that need no table are still the best known dates."""
    add, add_vesak = loaded._add_holiday, loaded._add_vesak_poya
    loaded.end_year = LAST_YEAR
    vars(loaded)["_add_holiday"] = lambda name, *day: None if day == (None,) else add(name, *day)
    # The day after Vesak needs a date to count from. The package drops one that is not in the year.
    vars(loaded)["_add_vesak_poya"] = lambda name: add_vesak(name) or date.min


def english_of(entity):
    """A country's own English keeps its spelling."""
    return entity.default_language if (entity.default_language or "").startswith("en") else "en_US"


def mark_estimates(loaded, all_kinds):
    """The package has no option for some estimates, such as India's Diwali. Chinese dates are astronomy, not estimates."""
    for name in vars(loaded):
        if name.endswith("show_estimated") and (all_kinds or "chinese" in name):
            setattr(loaded, name, "chinese" not in name)


def watch_special_holidays(loaded):
    """Returns a set that fills with the one-off and substituted days as years are loaded."""
    found, add = set(), loaded._add_special_holidays

    def watched(*args, **options):
        before = set(loaded.keys())
        add(*args, **options)
        found.update(loaded.keys() - before)

    vars(loaded)["_add_special_holidays"] = watched
    return found


def weekends_and_working_days(loaded, years, released):
    # The public `is_weekend` does not say which rule is in force, and so not when it changed.
    near = days_of(range(years[0], released.year + 3))
    weekend_on = {day: frozenset(loaded._get_weekend(day)) for day in near}
    weekends = list(usual_weekends(weekend_on))
    working_days = {
        day
        for weekdays, days in weekends
        for day in days
        if day.weekday() in weekdays
        and (day in loaded.weekend_workdays if day.weekday() in weekend_on[day] else day not in loaded)
    }
    return [(days[0], weekdays) for weekdays, days in weekends], working_days


def usual_weekends(weekend_on):
    """Yields each weekend with its days. Where Saturdays alternate, as in Taiwan in 2000, the longer one is the usual."""
    usual = {}
    for _, days in groupby(weekend_on, key=lambda day: day.year):
        rules = {day: weekend_on[day] for day in days}
        alternates = len(list(groupby(rules.values()))) > 3
        usual |= dict.fromkeys(rules, frozenset().union(*rules.values())) if alternates else rules
    for weekdays, days in groupby(usual, key=usual.get):
        yield weekdays, list(days)
