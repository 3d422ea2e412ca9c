"""`boardlab present`."""

from collections.abc import Sequence
from pathlib import Path

from toolkit.catalog.registry import games, load
from toolkit.commands.arguments import new_parser
from toolkit.hosts.presenter.server import LOOPBACK, check_port, serve, voila_flags
from toolkit.inputs.errors import InvalidInput
from toolkit.language.messages import languages
from toolkit.teaching.plan import load_plan


def present(argv: Sequence[str]) -> int:
    """Serve the classroom as an app that needs no code."""
    epilog = "Any other flag goes to Voilà, as in --port=9000, --theme=dark or --no-browser."
    parser = new_parser("present", present.__doc__, epilog)
    add = parser.add_argument
    add("game", nargs="?", help=f"open on one of: {', '.join(games())}")
    add("--lang", choices=languages(), default="en")
    add("--lesson", type=Path, action="append", default=[], help="also offer this lesson file")
    add("--ip", default=LOOPBACK, help="0.0.0.0 lets other devices in (default: %(default)s)")
    add("--port", type=int, default=8866)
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
    check_port(arguments.ip, arguments.port)
    flags = voila_flags(arguments.ip, arguments.port, flags)
    serve(arguments.game, arguments.lang, arguments.lesson, flags)
    return 0
