"""`boardlab check`."""

from __future__ import annotations

import argparse
from collections.abc import Sequence

from toolkit.catalog.registry import game_class
from toolkit.commands.arguments import parser_for, settings_from
from toolkit.commands.file_formats import FORMATS, check_file
from toolkit.commands.position_checks import GivenGame
from toolkit.inputs.errors import InvalidInput, inside


def check(argv: Sequence[str]) -> int:
    """Say what a file holds, or what is wrong with it. Prove that a lesson can be passed."""
    parser = parser_for(check)
    parser.epilog = "formats:" + "".join(
        f"\n  {each.title}" + f", up to version {each.version}" * bool(each.version)
        for each in FORMATS
    )
    parser.add_argument("files", nargs="+", metavar="FILE", help="or one of our lessons by name")
    parser.add_argument("--game", help="the game that the files are for (default: any that fits)")
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="with --game: an option that a position needs, such as rounds=3",
    )
    parser.add_argument(
        "--components", metavar="FILE", help="with --game: the values that a position needs"
    )
    arguments = parser.parse_args(argv)
    if arguments.game is None and (arguments.option or arguments.components):
        parser.error("--option and --components need --game")
    given = None if arguments.game is None else _given_game(arguments)
    return max([_check_one(file, given) for file in arguments.files])


def _given_game(arguments: argparse.Namespace) -> GivenGame:
    with inside("--game"):
        kind = game_class(arguments.game)
    with inside("--option"):
        options = settings_from(arguments.option)
    return GivenGame(kind(options, arguments.components), options)


def _check_one(file: str, given: GivenGame | None) -> int:
    try:
        summary, flaws = check_file(file, given)
    except (InvalidInput, OSError) as flaw:
        print(flaw)
        return 1
    print("\n".join(f"{file}: {line}" for line in flaws or [summary]))
    return 1 if flaws else 0
