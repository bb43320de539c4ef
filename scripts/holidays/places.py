"""Gives each calendar its zone, its Japanese name and the words by which a search finds it."""

import re
import unicodedata
from collections import Counter, defaultdict
from functools import cache
from importlib import resources
from itertools import islice

import records

OURS = records.read("places")
CITIES_PER_PLACE = 6
LARGE_CITY = 200_000  # Besides its largest city, a place is found only by cities of this size.
KATAKANA = re.compile("[ァ-ヺー・＝]{2,}")
KIND_OF_DIVISION = re.compile("(自由州|自治州|準州|州|県|地方)$")


def describe(calendars, cldr, cities, divisions):
    """`cities` and `divisions` are GeoNames' cities and first-level divisions."""
    cities_in = cities_by_calendar(calendars, cldr, cities, divisions)
    for code, calendar in calendars.items():
        if calendar.is_market:
            describe_market(calendar)
        else:
            describe_place(calendar, calendars, cldr, cities_in)
        calendar.aliases = distinct(calendar.aliases + OURS["aliases"].get(code, []), calendar)
        if not resources.files("tzdata").joinpath(f"zoneinfo/{calendar.zone}").is_file() or not (calendar.japanese_name or calendar.country):
            raise ValueError(f"places.toml: {code} needs a zone and a Japanese name")


def describe_market(market):
    ours = OURS["markets"][market.code]
    market.name = ours.get("name", market.name)
    market.zone, market.japanese_name = ours["zone"], ours["ja"]
    # A word that has become a market's code no longer stands for another.
    market.aliases = [alias for alias in market.aliases if alias not in OURS["markets"]] + ours["aliases"].split("|")


def describe_place(place, calendars, cldr, cities_in):
    code, country = place.code, calendars.get(place.country)
    names = cldr.subdivision_names if country else cldr.country_names
    japanese = [OURS["japanese"][code]] if code in OURS["japanese"] else names(code, "ja")
    place.japanese_name = japanese[0] if japanese else ""
    place.aliases += names(code, "en") + names(code, cldr.language_of(code[:2])) + japanese[1:]
    if country:
        place.aliases.append(KIND_OF_DIVISION.sub("", place.japanese_name))
    place.aliases += [name for city in main_cities(code, cities_in, cldr) for name in (city["name"], *japanese_names_of(city, cldr))]
    place.zone = OURS["zones"].get(code) or most_peopled_zone(cities_in[code], code[:2]) or (country.zone if country else listed_zones(code)[0])


def main_cities(code, cities_in, cldr):
    """A country has none if its largest city belongs to one of its subdivisions."""
    cities = cities_in[code]
    if not cities or any(cities[0] in others for other, others in cities_in.items() if other.startswith(f"{code}-")):
        return []
    # GeoNames lists boroughs as cities. Few of them have a Japanese name.
    known = (city for city in cities[1:] if city["population"] >= LARGE_CITY and japanese_names_of(city, cldr))
    return [cities[0], *islice(known, CITIES_PER_PLACE - 1)]


def most_peopled_zone(cities, country):
    people = Counter()
    for city in cities:
        if city["timezone"] in listed_zones(country):
            people[city["timezone"]] += city["population"]
    return max(people, key=people.get, default=None)


@cache
def listed_zones(country):
    table = resources.files("tzdata").joinpath("zoneinfo/zone.tab").read_text(encoding="utf-8").splitlines()
    return [line.split("\t")[2] for line in table if line.startswith(f"{country}\t")]


def cities_by_calendar(calendars, cldr, cities, divisions):
    """Largest first. GeoNames has codes of its own for divisions, so they are matched by name."""
    in_country, found = defaultdict(list), defaultdict(list)
    for city in sorted(cities, key=lambda city: (-city["population"], city["geonameid"])):
        in_country[city["countrycode"]].append(city)
    division_names = {division["code"]: bare(division["name"]) for division in divisions}
    for code, calendar in calendars.items():
        if not calendar.country:
            found[code] = in_country[code]
            continue
        names = {bare(name) for name in calendar.aliases + cldr.subdivision_names(code, "en") + OURS["aliases"].get(code, [])}
        if code in OURS["geonames"]:
            names = {division_names[OURS["geonames"][code]]}
        candidates = in_country[calendar.country]
        # Italy's provinces and the calendars of single cities are named after a city.
        found[code] = [
            city for city in candidates if division_names.get(f"{calendar.country}.{city['admin1code']}") in names
        ] or [city for city in candidates if bare(city["name"]) in names][:1]
    return found


def bare(name):
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return re.sub(r"\b(state|province|region|department|departamento|canton|district|city|of|de|the)\b|[^a-z]", "", plain) or name


def japanese_names_of(city, cldr):
    """GeoNames' other names come without their language. Katakana can only be Japanese."""
    if ours := OURS["cities"].get(city["name"]):
        return [ours]
    named_zone = bare(city["timezone"].split("/")[-1].replace("_", " ")) == bare(city["name"])
    from_cldr = cldr.japanese_city_of(city["timezone"]) if named_zone else None
    return [from_cldr] if from_cldr else [name for name in city["alternatenames"] if KATAKANA.fullmatch(name)][:2]


def distinct(words, calendar):
    seen = {calendar.code, calendar.name, calendar.japanese_name, ""}
    return [word for word in dict.fromkeys(re.sub(r"[¹²³|]", "", word).strip() for word in words) if word not in seen]
