"""`boardlab export`."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from toolkit.commands.parsing import parser_for
from toolkit.core.errors import InvalidInput, unknown_name
from toolkit.core.files import inside, write_whole
from toolkit.core.messages import languages
from toolkit.core.options import check_count
from toolkit.core.record import Record
from toolkit.core.registry import games, is_game, load
from toolkit.core.state import State
from toolkit.teaching.plan import load_plan

EXPORTS = """\
what       source
lesson     a game, GAME-puzzles, or a lesson file
worksheet  the same; to print, with an answer key
rules      a game; to print
record     a record file
tree       a game, or a record file for the place at which it was saved
"""


def export(argv: Sequence[str]) -> int:
    """Write one HTML file that needs no Python and no network."""
    parser = parser_for(export)
    parser.epilog = EXPORTS
    parser.add_argument("what", choices=("lesson", "worksheet", "rules", "record", "tree"))
    parser.add_argument("source")
    parser.add_argument("-o", "--output", type=Path, help="default: SOURCE-WHAT.html, here")
    parser.add_argument("--lang", choices=languages(), default="en")
    parser.add_argument("--replace", action="store_true", help="overwrite the file if it exists")
    parser.add_argument("--depth", type=int, help="of a tree, in moves (default: what stays small)")
    parser.add_argument("--seed", type=int, help="of the game that a tree starts from (default: 7)")
    arguments = parser.parse_args(argv)
    what, source, lang = arguments.what, arguments.source, arguments.lang
    if what != "tree" and (arguments.depth, arguments.seed) != (None, None):
        parser.error("--depth and --seed are for a tree")
    check_count("--depth", arguments.depth, least=1)
    parts = [Path(source).stem, what, *[lang] * (lang != "en")]
    output = arguments.output or Path(f"{'-'.join(parts)}.html")
    if output.exists() and not arguments.replace:
        raise InvalidInput(f"{output} exists already; give --replace, or another name with -o")

    from toolkit.export import pages, sheets  # slow to import

    if what == "tree":
        page = pages.tree_page(_root_of_tree(source, arguments.seed), arguments.depth, lang)
    elif what == "record":
        page = pages.record_page(Record.load(source), lang)
    elif what == "rules":
        page = sheets.rules_sheet(load(source), lang)
    else:
        plan = load_plan(source)
        with inside(source):
            page = (pages.lesson_page if what == "lesson" else sheets.worksheet)(plan, lang)
    write_whole(output, page.encode())
    print(f"Wrote {output}")
    return 0


def _root_of_tree(source: str, seed: int | None) -> State:
    if is_game(source):
        return load(source).new(7 if seed is None else seed)
    if not (Path(source).suffix or Path(source).is_file()):
        raise InvalidInput(unknown_name("game", source, games()))
    if seed is not None:
        raise InvalidInput("--seed: a record has its own start")
    return Record.load(source).state
