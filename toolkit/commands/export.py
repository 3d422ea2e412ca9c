"""`boardlab export`."""

from collections.abc import Sequence
from pathlib import Path

from toolkit.catalog.registry import find_game, games, is_game_file, load
from toolkit.commands.arguments import add_output_flags, check_output, new_parser
from toolkit.commands.export_site import export_site
from toolkit.files.writing import write_whole
from toolkit.inputs.arguments import check_count
from toolkit.inputs.errors import InvalidInput, inside, unknown_name
from toolkit.language.messages import languages
from toolkit.model.game import State
from toolkit.records.record import Record
from toolkit.teaching.plan import load_plan

EXPORTS = """\
what       source
site       none; all of Boardlab, to play in a browser: see boardlab export site --help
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


def export(argv: Sequence[str]) -> int:
    """Write a page that needs no Python and no network, or a tree for other programs."""
    if argv and argv[0] == "site":
        return export_site(argv[1:])
    parser = new_parser("export", export.__doc__, EXPORTS)
    add = parser.add_argument
    add("what", choices=("site", *PAGES, *TREE_FILES))
    add("source")
    add_output_flags(parser, "SOURCE-WHAT.html, SOURCE.efg or SOURCE.graphml")
    add("--lang", choices=languages(), default="en")
    depth = "of a tree, in moves (default: what stays small; for efg and graphml, to the end)"
    add("--depth", type=int, help=depth)
    add("--seed", type=int, help="of the game that a tree starts from (default: 7)")
    arguments = parser.parse_args(argv)
    what, source, lang = arguments.what, arguments.source, arguments.lang
    if what == "site":
        parser.error("write the flags after it: boardlab export site -o FOLDER")
    if what not in ("tree", *TREE_FILES) and (arguments.depth, arguments.seed) != (None, None):
        parser.error("--depth and --seed are for a tree")
    if what in TREE_FILES and lang != "en":
        parser.error("--lang is for a page")
    check_count("--depth", arguments.depth, least=1)
    output = arguments.output or _usual_name(what, source, lang)
    check_output(output, arguments.replace)
    write_whole(output, _content(what, source, lang, arguments.depth, arguments.seed))
    print(f"Wrote {output}")
    return 0


def _usual_name(what: str, source: str, lang: str) -> Path:
    if what in TREE_FILES:
        return Path(f"{Path(source).stem}.{what}")
    parts = [Path(source).stem, what, *[lang] * (lang != "en")]
    return Path(f"{'-'.join(parts)}.html")


def _content(what: str, source: str, lang: str, depth: int | None, seed: int | None) -> bytes:
    from toolkit.hosts.export import pages, sheets, trees  # slow to import

    if what in TREE_FILES:
        return trees.tree_file(what, _root_of_tree(source, seed), depth)
    if what == "tree":
        page = trees.tree_page(_root_of_tree(source, seed), depth, lang)
    elif what == "record":
        page = pages.record_page(Record.load(source), lang)
    elif what == "rules":
        page = sheets.rules_sheet(load(source), lang)
    else:
        plan = load_plan(source)
        with inside(source):
            page = (pages.lesson_page if what == "lesson" else sheets.worksheet)(plan, lang)
    return page.encode(errors="replace")  # JSON can hold half a character, as "\ud83d"


def _root_of_tree(source: str, seed: int | None) -> State:
    if find_game(source) or is_game_file(source):
        return load(source).new(7 if seed is None else seed)
    if not (Path(source).suffix or Path(source).is_file()):
        raise InvalidInput(unknown_name("game", source, games()))
    if seed is not None:
        raise InvalidInput("--seed: a record has its own start")
    return Record.load(source).state
