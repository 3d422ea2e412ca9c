"""Every format of file that Boardlab reads, with its version and its check.

To add a format:

1. Write its module beside the code that uses it. It has a `FORMAT` that begins with "boardlab-", a
   `VERSION`, and a `Form` (`inputs/forms.py`) whose fields include `format` and `version`.
2. To read, call `read_data` (`files/reading.py`). Then, within `with inside(file):`, which puts the
   file's name into any error, call `check_format` (`files/headers.py`) and the form's `read`. To
   save, call `write_json` (`files/writing.py`).
3. Write its check in `file_checks.py`, and add a row to `FORMATS` below.
4. Put a saved file in a new folder of `tests/samples/`. Add that folder to `opened` in
   `tests/files/samples.py` and to `SUMMARIES` in `tests/files/test_check.py`, and test what the
   file holds in `tests/files/test_samples.py`.
5. Describe the format in `docs/formats.md`.

To change a format, raise its `VERSION`, go on reading the older ones, and add a new sample.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from toolkit.catalog.registry import find_game
from toolkit.commands import file_checks as checks
from toolkit.commands.position_checks import GivenGame
from toolkit.experiments import journal
from toolkit.files.headers import format_of, header_field
from toolkit.files.reading import read_data, suffix_of
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.inputs.names import Names
from toolkit.inputs.normalise import plain
from toolkit.records import record_file
from toolkit.teaching import lesson_file, progress_file


class FileFormat(NamedTuple):
    title: str
    check: Callable[[str], checks.Report]
    name: str = ""  # in the file's field `format`, if it has one
    version: int | None = None  # the newest that can be read
    suffix: str = ""  # only if the file is neither JSON nor TOML


FORMATS = (
    FileFormat("record", checks.check_record, record_file.FORMAT, record_file.VERSION),
    FileFormat("lesson", checks.check_lesson, lesson_file.FORMAT, lesson_file.VERSION),
    FileFormat(
        "progress or hand-in", checks.check_progress, progress_file.FORMAT, progress_file.VERSION
    ),
    FileFormat(
        "finished games", checks.check_finished_games, journal.FORMAT, journal.VERSION, ".jsonl"
    ),
    FileFormat("translation", checks.check_translation, suffix=".ftl"),
    FileFormat("Gambit's tree", checks.check_game_file, suffix=".efg"),
    FileFormat("Gambit's table", checks.check_game_file, suffix=".nfg"),
    NO_HEADER := FileFormat("position or component values", checks.check_position_or_components),
)


def format_of_file(file: str) -> FileFormat:
    """Known by its suffix, or else by its header."""
    for each in FORMATS:
        if each.suffix and each.suffix == suffix_of(file):
            return each
    data, by_name = read_data(file), {each.name: each for each in FORMATS if each.name}
    # A file with most of a header is told what is wrong with it, and not taken for a position.
    header = {"format", "version", "game", "lesson"}.intersection(map(plain, data))
    if len(header) < 2 and not format_of(data):
        return NO_HEADER
    with inside(file):
        if (name := header_field(data, "format")) is None:
            raise InvalidInput(f"format: this field is required; choose from: {', '.join(by_name)}")
        with inside("format"):
            return by_name[Names(by_name).read("format", name)]


def check_file(file: str, given: GivenGame | None = None) -> checks.Report:
    """Check a file, or one of our lessons by its name."""
    if find_game(file.removesuffix("-puzzles")) or not (Path(file).suffix or Path(file).exists()):
        report = checks.check_lesson(file)
    elif (found := format_of_file(file)) is NO_HEADER:
        report = checks.check_position_or_components(file, given)
    else:
        report = found.check(file)
    if given and report.game and report.game != given.game.name:
        raise InvalidInput(f"{file}: game: this is for {report.game}, not {given.game.name}")
    return report
