"""The file in which a run keeps its finished games. `docs/formats.md` describes it.

It is only ever added to, a line for each game, so a kill can tear no more than its last line.
"""

import json
from contextlib import closing
from pathlib import Path
from typing import Any

from toolkit.experiments.experiment import Experiment, Row
from toolkit.experiments.round_robin import RoundRobin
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
    start: dict[str, Any] | None = None
    columns: list[str] = []
    records: Flag = False
    tournament: Flag = False
    seconds: float | None = None
    fingerprints: list[str] | None = None


_USUAL = {name: each.default for name, each in Heading.model_fields.items()}


class _Outcome(Form):
    """The part of a row that is the same in every game."""

    number: Count
    finished: Flag
    turns: Count
    moves: Count
    winner: str
    columns: dict[str, Any] = {}
    line: list[str] = []


def heading_of(experiment: Experiment) -> dict[str, Any]:
    game, start = experiment.game, experiment.start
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
        start=json.loads(json.dumps(start.to_position())) if start else None,
        columns=[name for name, _ in experiment.columns],
        records=experiment.keeps_lines,
        tournament=isinstance(experiment, RoundRobin),
        seconds=experiment.seconds if isinstance(experiment, RoundRobin) else None,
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
                    if heading["records"] and "line" not in row:
                        raise InvalidInput(
                            "the field 'line', which has the game's moves, is missing"
                        )
                    rows[_Outcome.read(known).number] = row
            except InvalidInput as flaw:
                if line.endswith("\n"):  # or else a kill has torn it
                    raise InvalidInput(f"line {place}: {flaw}") from None
    return heading, rows


def start_journal(path: FilePath, heading: dict[str, Any], rows: list[Row]) -> None:
    """Written anew, which also rids it of a torn line."""
    # Without the fields that it does not use, which an older Boardlab would refuse.
    used = {name: value for name, value in heading.items() if value != _USUAL[name]}
    write_whole(path, _lines([used, *rows]))


def add_to_journal(path: FilePath, rows: list[Row]) -> None:
    with Path(path).open("ab") as file:
        file.write(_lines(rows))


def _lines(rows: list[Row]) -> bytes:
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows).encode()
