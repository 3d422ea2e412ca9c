"""`boardlab present`."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from toolkit.catalog.registry import game_class, games
from toolkit.commands.arguments import add_lesson_flag, games_of_lessons, new_parser
from toolkit.language.messages import languages


def present(argv: Sequence[str]) -> int:
    """Serve the classroom as an app that needs no code."""
    epilog = "Other devices always need a code, and can never use the teacher's controls."
    parser = new_parser("present", present.__doc__, epilog)
    add = parser.add_argument
    add("game", nargs="?", help=f"open on one of: {', '.join(games())}")
    add("--class", dest="starts_class", action="store_true", help="let pupils join on their phones")
    add("--lang", choices=languages(), default="en")
    add_lesson_flag(parser)
    add("--ip", help="where to listen (default: this machine, and the network during a class)")
    add("--port", type=int, default=8866)
    add("--theme", type=_theme, choices=("light", "dark"), default="light")
    add("--token", nargs="?", const="", metavar="CODE", help="the code that visitors must give")
    add("--no-browser", action="store_true", help="print the link, and open no browser")
    arguments = parser.parse_args(argv)
    game = arguments.game and game_class(arguments.game).name
    games_of_lessons(arguments.lesson)

    from toolkit.hosts.presenter.gate import new_code  # slow to import
    from toolkit.hosts.presenter.server import Settings, serve

    settings = Settings(
        game=game,
        lang=arguments.lang,
        lessons=arguments.lesson,
        ip=arguments.ip,
        port=arguments.port,
        theme=arguments.theme,
        token=arguments.token if arguments.token is None else arguments.token.strip() or new_code(),
    )
    with suppress(KeyboardInterrupt):
        asyncio.run(serve(settings, arguments.starts_class, not arguments.no_browser))
    return 0


def _theme(typed: str) -> str:
    return typed.lower().removeprefix("jupyterlab ")
