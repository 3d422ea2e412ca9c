"""The file in which a run keeps its finished games. `docs/formats.md` describes it.

It is only ever added to, a line for each game, so a kill can tear no more than its last line.
"""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from toolkit.analysis.experiments.experiment import Experiment, Row
from toolkit.core.errors import InvalidInput
from toolkit.core.files import FilePath, check_format, inside, parse_data, write_whole
from toolkit.core.forms import Count, Flag, Form, Positive, Whole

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
    seed: Whole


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
    ).model_dump()


def read_journal(path: FilePath) -> tuple[dict[str, Any], dict[int, Row]]:
    """Its heading, and its rows by number."""
    rows = {}
    with inside(path), Path(path).open("rb") as file:
        heading = parse_data(file.readline())
        check_format(heading, FORMAT, VERSION)
        heading = Heading.read(heading).model_dump()
        for place, line in enumerate(file, start=2):
            if line.endswith(b"\n") and line.strip():
                with inside(f"line {place}"):
                    row = parse_data(line)
                    known = {name: row[name] for name in _Outcome.model_fields if name in row}
                    rows[_Outcome.read(known).number] = row
    return heading, rows


def check_same_run(path: FilePath, heading: dict[str, Any], experiment: Experiment) -> None:
    for field, wanted in heading_of(experiment).items():
        if heading[field] != wanted:
            values = "" if field == "components" else f" ({heading[field]!r}, not {wanted!r})"
            raise InvalidInput(
                f"{path}: it holds games with other {field}{values}; "
                "name another file, or delete it to start afresh"
            )


def start_journal(path: FilePath, experiment: Experiment, rows: list[Row]) -> None:
    """Written anew, which also rids it of a torn line."""
    write_whole(path, _lines([heading_of(experiment), *rows]))


def add_to_journal(path: FilePath, rows: list[Row]) -> None:
    with Path(path).open("ab") as file:
        file.write(_lines(rows))


def _lines(rows: list[Row]) -> bytes:
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows).encode()
