"""The subcommands of `boardlab`: present, check and export."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

from toolkit.core.errors import InvalidInput, unknown_name
from toolkit.core.files import inside, write_whole
from toolkit.core.messages import languages
from toolkit.core.options import check_count
from toolkit.core.record import Record
from toolkit.core.registry import games, is_game, load
from toolkit.core.state import State
from toolkit.presenter import LOOPBACK, serve, voila_flags
from toolkit.teaching.plan import load_plan
from toolkit.teaching.proof import flaws_of

EXPORTS = """\
what       source
lesson     a game, GAME-puzzles, or a lesson file
worksheet  the same; to print, with an answer key
rules      a game; to print
record     a record file
tree       a game, or a record file for the place at which it was saved
"""


def present(argv: Sequence[str]) -> int:
    """Serve the classroom as an app that needs no code."""
    parser = _parser(present)
    parser.epilog = "Any other flag goes to Voilà, as in --port=9000, --theme=dark or --no-browser."
    parser.add_argument("game", nargs="?", help=f"open on one of: {', '.join(games())}")
    parser.add_argument("--lang", choices=languages(), default="en")
    parser.add_argument(
        "--lesson", type=Path, action="append", default=[], help="also offer this lesson file"
    )
    parser.add_argument(
        "--ip", default=LOOPBACK, help="0.0.0.0 lets other devices in (default: %(default)s)"
    )
    parser.add_argument("--port", type=int, default=8866)
    arguments, flags = parser.parse_known_args(argv)
    if stray := [flag for flag in flags if not flag.startswith("-")]:
        parser.error(f"unexpected {stray[0]!r}; write a flag for Voilà as --name=value")
    if arguments.game is not None:
        load(arguments.game)
    names = [lesson.name for lesson in arguments.lesson]
    for lesson in arguments.lesson:
        load_plan(lesson)
        if names.count(lesson.name) > 1:
            raise InvalidInput(f"--lesson: two files are named {lesson.name}; rename one")
    flags = voila_flags(arguments.ip, arguments.port, flags)
    serve(arguments.game, arguments.lang, arguments.lesson, flags)
    return 0


def check(argv: Sequence[str]) -> int:
    """Prove that every step of a lesson can be passed."""
    parser = _parser(check)
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a lesson file, or one of ours by name"
    )
    return max([_check_one(file) for file in parser.parse_args(argv).files])


def _check_one(file: str) -> int:
    try:
        plan = load_plan(file)
    except InvalidInput as flaw:
        print(flaw)
        return 1
    flaws = [f"{file}: {flaw}" for flaw in flaws_of(plan)]
    count = len(plan.steps)
    steps = "its one step" if count == 1 else f"all {count} steps"
    print("\n".join(flaws) or f"{file}: {steps} can be passed")
    return 1 if flaws else 0


def export(argv: Sequence[str]) -> int:
    """Write one HTML file that needs no Python and no network."""
    parser = _parser(export)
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


def _parser(command: Callable[[Sequence[str]], int]) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(
        prog=f"boardlab {command.__name__}",
        description=command.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )


COMMANDS = {command.__name__: command for command in (present, check, export)}
