"""The file in which a run keeps its finished games. `docs/formats.md` describes it.

It is only ever added to, a line for each game, so a kill can tear no more than its last line.
"""

import json
from contextlib import closing
from pathlib import Path
from typing import Any

from toolkit.experiments.experiment import Experiment, Row
from toolkit.files.headers import check_format
from toolkit.files.reading import FilePath, parse_data, read_lines
from toolkit.files.writing import write_whole
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.inputs.forms import Count, Flag, Form, Positive, Seed

FORMAT = "boardlab-games"
VERSION = 1


class Heading(Form):
    format: str
    version: int
    game: str
    options: dict[str, Any]
    components: dict[str, Any]
    bots: list[str]
    rotate: Flag
    move_limit: Positive
    seed: Seed
    fingerprints: list[str] | None = None


class _Outcome(Form):
    """The part of a row that every game has."""

    number: Count
    finished: Flag
    turns: Count
    moves: Count
    winner: str


def heading_of(experiment: Experiment) -> dict[str, Any]:
    game = experiment.game
    return Heading(
        format=FORMAT,
        version=VERSION,
        game=game.name,
        options=dict(game.options),
        components=game.components.model_dump(mode="json"),
        bots=[player.label for player in experiment.players],
        rotate=experiment.rotate,
        move_limit=experiment.move_limit,
        seed=experiment.seed,
    ).model_dump(exclude={"fingerprints"})


def read_journal(path: FilePath) -> tuple[dict[str, Any], dict[int, Row]]:
    """Its heading, and its rows by number."""
    rows = {}
    with inside(path), closing(read_lines(path)) as lines:
        heading = parse_data(next(lines, "").encode())
        check_format(heading, FORMAT, VERSION)
        heading = Heading.read(heading).model_dump()
        for place, line in enumerate(lines, start=2):
            try:
                if line.strip():
                    row = parse_data(line.encode())
                    known = {name: row[name] for name in _Outcome.model_fields if name in row}
                    rows[_Outcome.read(known).number] = row
            except InvalidInput as flaw:
                if line.endswith("\n"):  # or else a kill has torn it
                    raise InvalidInput(f"line {place}: {flaw}") from None
    return heading, rows


def start_journal(path: FilePath, heading: dict[str, Any], rows: list[Row]) -> None:
    """Written anew, which also rids it of a torn line."""
    write_whole(path, _lines([heading, *rows]))


def add_to_journal(path: FilePath, rows: list[Row]) -> None:
    with Path(path).open("ab") as file:
        file.write(_lines(rows))


def _lines(rows: list[Row]) -> bytes:
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows).encode()
