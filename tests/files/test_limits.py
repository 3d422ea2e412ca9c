"""Past a limit, a file is refused at little cost. Below it, length is no obstacle."""

import copy
import json
import pickle
import re
import sys
from itertools import cycle, islice
from pathlib import Path

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME, ring
from tests.files.samples import saved
from tests.files.subprocesses import posix_only, run
from toolkit.hosts.export.pages import record_page
from toolkit.inputs import limits

CHECK_UNDER_CAPS = """
import resource, sys
from toolkit.commands.main import main
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
if sys.platform == "linux":  # macOS takes no cap on memory
    resource.setrlimit(resource.RLIMIT_AS, (800_000_000, 800_000_000))
sys.exit(main(["check", *sys.argv[1:]]))
"""


def too_much():
    """Names of files, their content, and the cause that each is refused for."""
    record, lesson = saved(f"records/{NAME}.json"), saved("lessons/puzzles.toml")
    position, progress = record["start"], saved("progress/progress.json")
    yield "deep.json", "[" * 900_000, "nested too deeply"
    yield "deep.toml", "a = " + "[" * 900_000, "nested too deeply"
    yield "just.json", '{"a":' * 33 + "1" + "}" * 33, "nested too deeply"
    yield "dotted.toml", "a." * 400_000 + "a = 1", "nested too deeply"
    yield "deep.ja.ftl", "a =\n    .b = " + "{" * 900_000, "nested too deeply"
    yield "long.ja.ftl", "#\n" * 600_000, "1,000,000 characters"
    yield "long.toml", "#\n" * 600_000, "1,000,000 characters"
    yield "lists.json", '{"a": [' + "[]," * 3_000_000 + "1]}", "1,000,000 values"
    yield "strings.json", '{"a": [' + '"",' * 3_000_000 + "1]}", "1,000,000 values"
    yield "quotes.json", '""' * 4_900_000, "not valid JSON"
    yield "escapes.json", '"' + "\\" * 9_000_000, "not valid JSON"
    yield "number.json", '{"turn": ' + "9" * 9_000_000 + "}", "too long for a number"
    yield "number.toml", "gold = 0x" + "f" * 900_000, "too long for a number"
    yield "moves.json", record | {"moves": ["skip"] * 100_001}, "100,000 moves"
    yield "numbers.json", record | {"moves": [1] * 90_000}, "moves[0]: expected"
    yield "move.json", record | {"moves": ["\u0301\u0316" * 700_000]}, "not a move"
    yield "rounds.json", record | {"options": {"rounds": 10**9}}, "1 to 1000000"
    yield "steps.json", lesson | {"steps": [{}] * 1001}, "at most 1000"
    yield "wrong.json", progress | {"steps": {"a": {"wrong": [1] * 900_000}}}, "100,000 values"
    other = {"lesson": "a", "steps": {"a": {"wrong": [1] * 900_000}}}
    yield "others.json", progress | {"version": 2, "others": [other]}, "100,000 values"
    yield "cards.json", position | {"players": [{"cards": [""] * 99_000}, {}]}, "cards[0]"
    yield "coins.json", position | {"players": [{"coins": 10**10}, {}]}, "to 1000000000"
    yield "box.json", {"meeples_per_colour": 10**9}, "equal to 100,"


@pytest.mark.slow
@posix_only
def test_too_much_is_refused_under_a_cap_on_memory_and_time():
    causes = {"huge.json": "10,000,000 bytes"}
    with Path("huge.json").open("wb") as file:
        file.truncate(2_000_000_000)  # which takes no room on the disk
    for name, content, cause in too_much():
        Path(name).write_text(content if isinstance(content, str) else json.dumps(content))
        causes[name] = cause
    code, output = run(CHECK_UNDER_CAPS, *causes)
    told = dict(line.split(": ", 1) for line in output.splitlines() if ": " in line)
    assert code == 1 and "Traceback" not in output and len(output) < 10_000
    assert {name: told[name] for name in causes if causes[name] not in told[name]} == {}


def test_values_from_python_have_limits_too():
    endless = {}
    endless["djinns"] = endless
    with pytest.raises(tk.InvalidInput, match="nested too deeply"):
        tk.load(NAME, components=endless)
    with pytest.raises(tk.InvalidInput, match=r"rounds: .*a huge number"):
        tk.load(NAME, rounds=10**5000)


def test_the_docs_state_every_limit():
    page = (Path(__file__).parents[2] / "docs/formats.md").read_text(encoding="utf-8")
    stated = set(re.findall(r"\d[\d,]*\d", page.partition("## Limits")[2]))
    assert {f"{each:,}" for each in vars(limits).values() if type(each) is int} <= stated


def long_record(moves):
    """Red meeples go round and round. Every turn has a variation, where there is a choice."""
    record = tk.Record(ring("rr,,r,,r", p2={"proviso": False}, rounds=None))
    turns = (move for at in cycle("ACEBD") for move in (f"take {at}", "drop red", "drop red"))
    for move in islice(turns, moves):
        others = [other for other in record.state.moves() if other != move]
        for each in [move, *others[:1]]:
            record.play(each)
            record.undo()
        record.play(move)
    record.comment = "At last."
    record.undo()
    return record


def as_rows(root):
    return [(n.depth, n.move, n.comment, n.next and n.next.move) for n in root.walk()]


@pytest.mark.slow
def test_a_record_of_20000_moves_is_saved_loaded_and_copied():
    record = long_record(20_000)
    rows = as_rows(record.root)
    assert len(rows) > 26_000
    record.save("long.json")
    for other in (copy.deepcopy(record), pickle.loads(pickle.dumps(record))):
        assert (as_rows(other.root), other.moves) == (rows, record.moves)
    loaded = tk.Record.load("long.json")
    assert (as_rows(loaded.root), loaded.state) == (rows, record.state)


@pytest.mark.slow
def test_a_record_deeper_than_python_recurses_is_exported():
    moves = sys.getrecursionlimit() + 10
    assert f"{moves}. drop red" in record_page(long_record(moves), "en")


def test_a_record_that_could_not_be_opened_again_is_not_saved():
    record = long_record(3)
    record.save("game.json")
    record.comment = "x" * limits.MOST_BYTES
    with pytest.raises(tk.InvalidInput, match=r"not saved: .* bytes"):
        record.save("game.json")
    assert len(tk.Record.load("game.json").moves) == 2
