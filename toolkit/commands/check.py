"""`boardlab check`."""

from collections.abc import Sequence

from toolkit.catalog.registry import game_class
from toolkit.commands.arguments import add_game_flags, new_parser, settings_from
from toolkit.commands.file_formats import FORMATS, check_file
from toolkit.commands.position_checks import GivenGame
from toolkit.inputs.errors import InvalidInput, inside


def check(argv: Sequence[str]) -> int:
    """Say what a file holds, or what is wrong with it. Prove that a lesson can be passed."""
    formats = (f.title + f", up to version {f.version}" * bool(f.version) for f in FORMATS)
    parser = new_parser("check", check.__doc__, "\n  ".join(["formats:", *formats]))
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help="a file, or one of our lessons by name")
    add("--lines", action="store_true", help="list every line that passes each step of a lesson")
    add("--game", help="the game that the files are for (default: any that fits)")
    add_game_flags(parser, prefix="with --game: ")
    arguments, given = parser.parse_args(argv), None
    if arguments.game is not None:
        with inside("--game"):
            kind = game_class(arguments.game)
        with inside("--option"):
            options = settings_from(arguments.option)
        given = GivenGame(kind(options, arguments.components), options)
    elif arguments.option or arguments.components:
        parser.error("--option and --components need --game")
    return max([_check_one(file, given, arguments.lines) for file in arguments.files])


def _check_one(file: str, given: GivenGame | None, lists: bool) -> int:
    try:
        report = check_file(file, given)
    except (InvalidInput, OSError) as flaw:
        print(flaw)
        return 1
    for line in report.listing if lists else ():
        print(line)
    print("\n".join(f"{file}: {line}" for line in report.flaws or [report.summary]))
    return 1 if report.flaws else 0
