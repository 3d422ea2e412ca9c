"""`boardlab export`."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from toolkit.catalog.registry import find_game, games, load
from toolkit.commands.arguments import check_output, parser_for
from toolkit.files.writing import write_whole
from toolkit.inputs.arguments import check_count
from toolkit.inputs.errors import InvalidInput, inside, unknown_name
from toolkit.language.messages import languages
from toolkit.model.game import State
from toolkit.records.record import Record
from toolkit.teaching.plan import load_plan

EXPORTS = """\
what       source
lesson     a game, GAME-puzzles, or a lesson file
worksheet  the same; to print, with an answer key
rules      a game; to print
record     a record file
tree       a game, or a record file for the place at which it was saved
efg        the same; the move tree for Gambit, with its information sets
graphml    the same; the move tree for graph tools
"""
PAGES = ("lesson", "worksheet", "rules", "record", "tree")
TREE_FILES = ("efg", "graphml")
MOST_POSITIONS = 20_000  # in a tree file


def export(argv: Sequence[str]) -> int:
    """Write a page that needs no Python and no network, or a tree for other programs."""
    parser = parser_for(export)
    parser.epilog = EXPORTS
    parser.add_argument("what", choices=PAGES + TREE_FILES)
    parser.add_argument("source")
    parser.add_argument(
        "-o", "--output", type=Path, help="default: SOURCE-WHAT.html, SOURCE.efg or SOURCE.graphml"
    )
    parser.add_argument("--lang", choices=languages(), default="en")
    parser.add_argument("--replace", action="store_true", help="overwrite the file if it exists")
    parser.add_argument(
        "--depth",
        type=int,
        help="of a tree, in moves (default: what stays small; for efg and graphml, to the end)",
    )
    parser.add_argument("--seed", type=int, help="of the game that a tree starts from (default: 7)")
    arguments = parser.parse_args(argv)
    what, source, lang = arguments.what, arguments.source, arguments.lang
    if what not in ("tree", *TREE_FILES) and (arguments.depth, arguments.seed) != (None, None):
        parser.error("--depth and --seed are for a tree")
    if what in TREE_FILES and lang != "en":
        parser.error("--lang is for a page")
    check_count("--depth", arguments.depth, least=1)
    output = arguments.output or _usual_name(what, source, lang)
    check_output(output, arguments.replace)

    if what in TREE_FILES:
        content = _tree_file(what, _root_of_tree(source, arguments.seed), arguments.depth)
    else:
        content = _page(what, source, lang, arguments.depth, arguments.seed).encode()
    write_whole(output, content)
    print(f"Wrote {output}")
    return 0


def _usual_name(what: str, source: str, lang: str) -> Path:
    if what in TREE_FILES:
        return Path(f"{Path(source).stem}.{what}")
    parts = [Path(source).stem, what, *[lang] * (lang != "en")]
    return Path(f"{'-'.join(parts)}.html")


def _page(what: str, source: str, lang: str, depth: int | None, seed: int | None) -> str:
    from toolkit.hosts.export import pages, sheets, tree_page  # slow to import

    if what == "tree":
        return tree_page.tree_page(_root_of_tree(source, seed), depth, lang)
    if what == "record":
        return pages.record_page(Record.load(source), lang)
    if what == "rules":
        return sheets.rules_sheet(load(source), lang)
    plan = load_plan(source)
    with inside(source):
        return (pages.lesson_page if what == "lesson" else sheets.worksheet)(plan, lang)


def _tree_file(what: str, root: State, depth: int | None) -> bytes:
    from toolkit.trees.move_tree import move_tree  # slow to import
    from toolkit.trees.saving import FORMATS

    # An .efg repeats a merged node, so there merging would take some lines past the depth.
    merge = what == "graphml" or depth is None
    graph = move_tree(root, depth, by="move", merge=merge, max_nodes=MOST_POSITIONS)
    if graph.graph["cut_off"]:
        fits = min(data["depth"] for _, data in graph.nodes(data=True) if data["cut"])
        asked = "the whole game has" if depth is None else f"{depth} moves make"
        raise InvalidInput(
            f"{asked} more than {MOST_POSITIONS:,} positions; give --depth {fits} or less"
        )
    return FORMATS[what](graph)


def _root_of_tree(source: str, seed: int | None) -> State:
    if find_game(source):
        return load(source).new(7 if seed is None else seed)
    if not (Path(source).suffix or Path(source).is_file()):
        raise InvalidInput(unknown_name("game", source, games()))
    if seed is not None:
        raise InvalidInput("--seed: a record has its own start")
    return Record.load(source).state
