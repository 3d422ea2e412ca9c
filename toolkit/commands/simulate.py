"""`boardlab simulate`."""

import re
import runpy
import sys
from argparse import Namespace
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

from toolkit.catalog.registry import games, load
from toolkit.commands import arguments as shared
from toolkit.files.writing import write_whole
from toolkit.inputs.errors import InvalidInput, inside, unknown_name
from toolkit.inputs.failures import raised
from toolkit.inputs.normalise import plain
from toolkit.search.bots import ALL_BOTS, Bot, as_bot, bot
from toolkit.search.match import MOVE_LIMIT, BotFailed

EXAMPLE = """\
boardlab simulate GAME mcts:simulations=100 random --rotate --games 200 --seed 1 -o games.csv
boardlab simulate GAME mine.py:clever alphabeta:evaluate=mine.py:worth,depth=3

mine.py:clever is the function or the bot `clever` in your file mine.py, which is run.

Finished games are kept in a file beside the output until the run is over. After an
interruption, the same command goes on with them.
"""
INTERRUPTED = 130  # the shell's own status for Ctrl-C


def simulate(argv: Sequence[str]) -> int:
    """Play many seeded games between bots, and write a CSV table of them."""
    arguments = _arguments(argv)
    output: Path | None = arguments.output
    if output:
        shared.check_output(output, arguments.replace)
    with inside("--option"):
        options = shared.settings_from(arguments.option)
    game = load(arguments.game, components=arguments.components, **options)
    bots = [_bot(each) for each in arguments.bots]

    from toolkit.experiments import simulation, summaries  # slow to import

    kept = (output.parent if output else Path()) / _journal_name(game.name, arguments)
    try:
        table = simulation.simulate(
            game.position(arguments.position) if arguments.position else game,
            bots if len(bots) > 1 else bots[0],
            arguments.games,
            arguments.seed,
            cores=shared.value_from(arguments.cores),
            rotate=arguments.rotate,
            move_limit=arguments.move_limit,
            resume=kept,
            progress=not arguments.quiet,
        )
    except (KeyboardInterrupt, BotFailed) as stop:
        notes = getattr(stop, "__notes__", [])
        print("boardlab simulate:", str(stop) or "stopped.", *notes, file=sys.stderr)
        return 1 if isinstance(stop, BotFailed) else INTERRUPTED
    if output:
        write_whole(output, summaries.csv_text(table).encode("utf-8-sig"))  # the mark is for Excel
        print(f"Wrote {output}")
    else:
        print(summaries.csv_text(table), end="", flush=True)
    kept.unlink(missing_ok=True)
    return 0


def _arguments(argv: Sequence[str]) -> Namespace:
    parser = shared.new_parser("simulate", simulate.__doc__, EXAMPLE)
    add = parser.add_argument
    add("game", help=f"one of: {', '.join(games())}")
    bots = f"one for each seat, or one for all: {', '.join(ALL_BOTS)}, or FILE.py:NAME"
    add("bots", nargs="*", default=["random"], metavar="BOT", help=f"{bots} (default: random)")
    add("--games", type=int, default=100, help="default: %(default)s")
    add("--seed", type=int, help="the same seed gives the same table")
    shared.add_game_flags(parser)
    add("--position", type=Path, metavar="FILE", help="start every game from this position")
    add("--rotate", action="store_true", help="move the bots on by a seat each game")
    add("--cores", default="all", help="a number, or all (default: %(default)s)")
    add("--move-limit", type=int, default=MOVE_LIMIT, help="default: %(default)s")
    shared.add_output_flags(parser, "print it")
    add("--quiet", action="store_true", help="show no progress bar")
    return parser.parse_intermixed_args(argv)


def _bot(typed: str) -> Bot:
    """A name, and perhaps settings, as in mcts:simulations=50. Or one from a file."""
    name, _, listed = typed.partition(":")
    with inside(typed):
        if plain(name) not in ALL_BOTS and re.search(r"\.py(:|$)", typed):
            found = _from_file(typed)
            return as_bot(found() if isinstance(found, type) else found)
        settings = shared.settings_from(listed.split(",") if listed else [])
        if "seed" in settings:
            raise InvalidInput("seed: every game seeds its bots anew; use --seed")
        for function in settings.keys() & {"evaluate", "order"}:
            settings[function] = _from_file(str(settings[function]))
        return bot(plain(name), **settings)


def _from_file(typed: str) -> Any:
    """What a user's Python file calls so, as in mine.py:clever."""
    if not (parts := re.fullmatch(r"(.+\.py):(\w+)", typed)):
        raise InvalidInput("expected a file and a name in it, as in mine.py:clever")
    file, name = Path(parts[1]), parts[2]
    if not file.is_file():
        raise InvalidInput(f"there is no file {file}")
    sys.path.append(str(file.resolve().parent))  # for the modules beside it
    try:
        names = runpy.run_path(str(file))
    except (Exception, SystemExit) as error:
        raise InvalidInput(f"running the file {raised(error)}") from None
    if name not in names:
        raise InvalidInput(unknown_name("name", name, [n for n in names if not n.startswith("_")]))
    return names[name]


def _journal_name(game: str, arguments: Namespace) -> str:
    """Another experiment gets another name, so that two runs in a folder do not meet."""
    fields = ("bots", "seed", "option", "components", "rotate", "move_limit", "output")
    given = [getattr(arguments, field) for field in fields]
    digest = sha256(repr([*given, *filter(None, [arguments.position])]).encode()).hexdigest()
    return f"{game}-{digest[:8]}.unfinished.jsonl"
