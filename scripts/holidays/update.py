"""Regenerates data/holidays from the packages pinned in requirements.txt.

    python3 scripts/holidays/update.py

They are installed in a temporary folder. docs/holidays.md describes the files.
"""

import subprocess
import sys
import tempfile
import zipfile
from datetime import date
from pathlib import Path

HERE = Path(__file__).resolve().parent
DATA = HERE.parent.parent / "data" / "holidays"
FIRST_YEAR = 2000
YEARS_AHEAD = 2


def install(folder):
    """Makes the pinned packages importable, and returns the wheel of `holidays`."""
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "download", "--only-binary=:all:", "-r", HERE / "requirements.txt", "-d", folder], check=True)
    subprocess.run([*pip, "install", "--no-deps", "--target", folder / "site", *folder.glob("*.whl")], check=True)
    sys.path.insert(0, str(folder / "site"))
    return next(folder.glob("holidays-*.whl"))


def main():
    sys.dont_write_bytecode = True
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(install(Path(folder))) as wheel:
        import holidays
        import source
        import tables

        info = f"holidays-{holidays.__version__}.dist-info"
        released = date(*wheel.getinfo(f"{info}/METADATA").date_time[:3])
        calendars = list(source.calendars(range(FIRST_YEAR, released.year + YEARS_AHEAD + 1), released))
        DATA.mkdir(parents=True, exist_ok=True)
        for name in "LICENSE", "CONTRIBUTORS":
            (DATA / name).write_bytes(wheel.read(f"{info}/licenses/{name}"))
        for name, rows in {
            "release.tsv": [(holidays.__version__, released)],
            "calendars.tsv": tables.calendar_rows(calendars),
            "days.tsv": tables.day_rows(calendars),
        }.items():
            (DATA / name).write_bytes(tables.tsv(rows).encode())
        print(f"{len(calendars)} calendars from holidays {holidays.__version__} of {released}")


if __name__ == "__main__":
    main()
