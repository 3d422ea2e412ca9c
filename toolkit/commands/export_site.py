"""`boardlab export site`."""

from collections.abc import Sequence
from pathlib import Path

from toolkit.catalog.registry import OURS, game_class
from toolkit.commands.arguments import (
    add_lesson_flag,
    add_output_flags,
    check_output,
    games_of_lessons,
    new_parser,
)
from toolkit.files.reading import suffix_of
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.language.messages import languages

EPILOG = "The first build needs npm and a network. The site itself needs neither."


def export_site(argv: Sequence[str]) -> int:
    """Write all of Boardlab as a static site, or as one file if the name ends in .html."""
    parser = new_parser("export site", export_site.__doc__, EPILOG)
    add_output_flags(parser, "the folder boardlab-site")
    about = "one of ours or a plug-in; may be repeated (default: all of ours)"
    parser.add_argument("--game", action="append", default=[], help=about)
    add_lesson_flag(parser)
    parser.add_argument("--lang", choices=languages(), default="en", help="the one it opens in")
    arguments = parser.parse_args(argv)
    output = arguments.output or Path("boardlab-site")
    is_file = suffix_of(output) in (".html", ".htm")
    if output.exists() and output.is_dir() == is_file:
        raise InvalidInput(f"{output} is not a {'file' if is_file else 'folder'}")
    check_output(output, arguments.replace or (output.is_dir() and not any(output.iterdir())))
    with inside("--game"):
        games = [game_class(name).name for name in arguments.game or OURS]
    games += games_of_lessons(arguments.lesson)

    from toolkit.hosts.site.build import Site  # slow to import

    site = Site(games, arguments.lesson, arguments.lang)
    (site.write_file if is_file else site.write_folder)(output)
    print(f"Wrote {output}")
    if not is_file:
        print(f"Put it on any web server. To try it here: python -m http.server -d {output}")
    return 0
