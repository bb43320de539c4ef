"""Compares the built addon's calendars with other sources, and prints every difference.

    pip install -r scripts/holidays/requirements.txt QuantLib==1.44
    python3 scripts/holidays/crosscheck.py syukujitsu.csv

syukujitsu.csv is the list of national holidays that Japan's Cabinet Office publishes.
"""

import csv
import json
import subprocess
import sys
import warnings
from datetime import date, datetime, timedelta
from pathlib import Path

import QuantLib as ql

sys.dont_write_bytecode = True
import source  # noqa: E402

# Prints the tool's whole answer for each code, with the days on which its premise's `bizDay` is off.
ASK = """
const kairos = require('.');
for (const calendar of process.argv.slice(1)) {
  const answer = kairos.holidays({ calendar, from: '0001-01-01', tz: 'UTC', lang: 'ja' });
  const [from, last] = answer.covering.split('..');
  const to = `${Number(last.slice(0, 4)) + 1}-01-01`;
  const off = kairos.list({ source: `${answer.premise}everyDay \\\\ bizDay`, from, to, tz: 'UTC' }).results[0].dates;
  console.log(JSON.stringify({ ...answer, from, to, off }));
}
"""

QUANTLIB = {
    "XNYS": ql.UnitedStates(ql.UnitedStates.NYSE),
    "GB-ENG": ql.UnitedKingdom(ql.UnitedKingdom.Settlement),
}


def ask(*codes):
    root = Path(__file__).resolve().parents[2]
    printed = subprocess.run(["node", "-e", ASK, *codes], cwd=root, check=True, stdout=subprocess.PIPE).stdout
    return [json.loads(line) for line in printed.splitlines()]


def days_of(answer):
    first, end = date.fromisoformat(answer["from"]), date.fromisoformat(answer["to"])
    return [first + timedelta(n) for n in range((end - first).days)]


def differences(answer, is_working_day):
    return sorted(set(answer["off"]) ^ {str(day) for day in days_of(answer) if not is_working_day(day)})


def check_japan(path):
    with open(path, encoding="cp932", newline="") as file:
        theirs = {str(datetime.strptime(day, "%Y/%m/%d").date()): name for day, name in list(csv.reader(file))[1:]}
    [answer] = ask("JP")
    shared = lambda day: answer["from"] <= day and day[:4] <= max(theirs)[:4]
    ours = {day: name for day, name in zip(answer["dates"], answer["names"]) if shared(day)}
    theirs = {day: name for day, name in theirs.items() if shared(day)}
    print(f"JP, {min(theirs)}..{max(theirs)}: {len(theirs)} dates, differences: {sorted(ours.keys() ^ theirs.keys())}")
    names = [(ours[day], theirs[day]) for day in ours if theirs.get(day, ours[day]) != ours[day]]
    for pair in sorted(set(names)):
        print(f"  {names.count(pair)} named {pair[0]} here and {pair[1]} there")


def check_quantlib():
    for answer, theirs in zip(ask(*QUANTLIB), QUANTLIB.values()):
        found = differences(answer, lambda day: theirs.isBusinessDay(ql.Date(day.day, day.month, day.year)))
        closed = sum(date.fromisoformat(day).weekday() < 5 for day in answer["off"])
        print(f"{answer['calendar']}, {answer['covering']}: {closed} closed weekdays, differences: {found}")


def check_package():
    """Every premise's `bizDay` against the package's own `is_working_day`."""
    warnings.simplefilter("ignore", UserWarning)
    entities, total = list(source.entities()), 0
    for (code, _, _, entity, subdivision), answer in zip(entities, ask(*(code for code, *_ in entities))):
        days = days_of(answer)
        total += len(days)
        theirs = entity(subdiv=subdivision, years=range(days[0].year - 1, days[-1].year + 2))
        if found := differences(answer, theirs.is_working_day):
            print(f"  {code}: {len(found)} days differ, first {found[:4]}")
    print(f"holidays package: {len(entities)} calendars, {total} days compared")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    check_japan(sys.argv[1])
    check_quantlib()
    check_package()
