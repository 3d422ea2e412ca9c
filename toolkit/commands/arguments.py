"""What the subcommands' argument parsers share."""

import argparse
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from toolkit.inputs.errors import InvalidInput, shown
from toolkit.inputs.normalise import plain
from toolkit.teaching.plan import load_plan


def new_parser(command: str, description: str | None, epilog: str) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(
        prog=f"boardlab {command}".strip(),
        description=description,
        epilog=epilog,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )


def add_game_flags(parser: argparse.ArgumentParser, prefix: str = "") -> None:
    add, example = parser.add_argument, f"{prefix}as in players=3"
    add("--option", action="append", default=[], metavar="NAME=VALUE", help=example)
    add("--components", type=Path, metavar="FILE", help=f"{prefix}component values of your own")


def add_output_flags(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument("-o", "--output", type=Path, help=f"default: {default}")
    parser.add_argument("--replace", action="store_true", help="overwrite the file if it exists")


def add_lesson_flag(parser: argparse.ArgumentParser) -> None:
    about = "also offer this lesson file; may be repeated"
    parser.add_argument("--lesson", type=Path, action="append", default=[], help=about)


def games_of_lessons(lessons: Sequence[Path]) -> list[str]:
    """Raises InvalidInput for a lesson that cannot be offered."""
    names = [lesson.name for lesson in lessons]
    if twice := [name for name in names if names.count(name) > 1]:
        raise InvalidInput(f"--lesson: two files are named {twice[0]}; rename one")
    return [load_plan(lesson).steps[0].state.game.name for lesson in lessons]


def check_output(output: Path, may_replace: bool) -> None:
    """Refuse before the work is done, and not when it is to be saved."""
    if output.exists() and not may_replace:
        raise InvalidInput(f"{output} exists already; give --replace, or another name with -o")
    if not output.parent.is_dir():
        raise InvalidInput(f"{output}: there is no folder {output.parent}")


def settings_from(pairs: Sequence[str]) -> dict[str, Any]:
    """
    >>> settings_from(["Players = 3", "order=double"])
    {'players': 3, 'order': 'double'}
    """
    settings = {}
    for pair in pairs:
        typed_name, equals, value = pair.partition("=")
        if not equals:
            raise InvalidInput(f"expected NAME=VALUE, found {shown(pair)}")
        if (name := plain(typed_name)) in settings:
            raise InvalidInput(f"{name!r} is given twice")
        settings[name] = value_from(value)
    return settings


def value_from(text: str) -> Any:
    """A number or a truth value, if it reads as one."""
    if re.fullmatch(r"-?(0|[1-9][0-9]{0,18})(\.[0-9]+)?|true|false", plain(text)):
        return json.loads(plain(text))
    return text.strip()
