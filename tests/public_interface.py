"""What a program can rely on, a line for each name or flag: python -m tests.public_interface

`public_interface.txt` holds what has been promised. Add to it on purpose, and take nothing out.
"""

import contextlib
import dataclasses
import inspect
import io
import re
from functools import cached_property

import toolkit as tk
from toolkit.catalog.registry import OURS
from toolkit.coach.advice import Advice
from toolkit.coach.best_turns import Turn
from toolkit.commands.main import COMMANDS, main
from toolkit.drawing.svg import Canvas
from toolkit.exercises.feedback import Feedback
from toolkit.experiments.tournaments import Tournament
from toolkit.model.events import Event
from toolkit.model.game import Game, State, View
from toolkit.model.options import Choice
from toolkit.model.rules import Rule
from toolkit.search.bots import ALL_BOTS
from toolkit.search.equilibria.equilibrium import Equilibrium
from toolkit.search.exploitability import Exploitability
from toolkit.search.payoffs import Mixes, Payoffs
from toolkit.search.solution import Solution
from toolkit.teaching.step import Step

# What the public functions hand out. Of some classes, only the members in the docs are public.
HANDED_OUT = {
    State: None,
    View: None,
    Solution: None,
    Payoffs: None,
    Mixes: None,
    Equilibrium: [
        "beliefs",
        "exact",
        "exploitability",
        "may_have_others",
        "method",
        "policy",
        "text",
        "values",
    ],
    Exploitability: ["gains", "policy"],
    Tournament: ["cross_table", "forfeits", "games", "record", "standings"],
    Feedback: ["arguments", "passed", "position", "text"],
    Advice: ["moves", "text"],
    Turn: None,
    Step: None,
    Rule: None,
    Event: ["rule", "text"],
    Game: ["new", "options", "position", "rules"],
    Canvas: ["add", "ghost", "offers", "place"],
}

# What our own modules use of these classes. The docs do not show it, so it may change.
INTERNAL = {
    State: ["facts", "own_seat", "picture"],
    View: ["facts", "own_seat", "picture"],
    Solution: ["game"],
    Payoffs: ["game", "is_constant_sum", "is_to_the_end", "title"],
    Step: ["chapter_starts", "fingerprints", "form", "in_language", "places", "text", "texts"],
    tk.Record: ["from_data", "node", "root", "to_data", "visit"],
}
OF_WIDGETS = ["carrying", "follow_screen", "screen", "show"]


def signature(function):
    """Without annotations, which no program depends on."""
    own = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    return str(inspect.Signature([each.replace(annotation=each.empty) for each in own]))


def members(kind, names=None):
    """Those that we wrote, and not a widget's hundreds from its libraries."""
    ours = [each for each in kind.__mro__ if each.__module__.startswith("toolkit.")]
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    found = {name for each in ours for name in (*vars(each), *inspect.get_annotations(each))}
    for name in names or sorted(found | {field.name for field in fields}):
        if not name.startswith("_") and name not in (*INTERNAL.get(kind, ()), *OF_WIDGETS):
            member = getattr(kind, name, None)
            is_method = inspect.isroutine(member) and not isinstance(member, cached_property)
            yield f"{kind.__name__}.{name}{signature(member) if is_method else ''}"


def flags(*command):
    with contextlib.redirect_stdout(io.StringIO()) as text, contextlib.suppress(SystemExit):
        main([*command, "--help"])
    usage = text.getvalue().partition("\n\n")[0]
    for flag in re.findall(r"\[(-[\w-]+)", usage):
        yield " ".join(["boardlab", *command, flag])
    for flag in re.findall(r"^  -\w(?: \w+)?, (--[\w-]+)", text.getvalue(), re.MULTILINE):
        yield " ".join(["boardlab", *command, flag])
    for choices in re.findall(r"\{([\w,-]+)\}", usage):
        yield from (" ".join(["boardlab", *command, each]) for each in choices.split(","))


def lines():
    for name in tk.__all__:
        member = getattr(tk, name)
        is_made_by_us = inspect.isclass(member) and issubclass(member, Exception | tk.SimpleGame)
        yield f"tk.{name}{signature(member) if callable(member) and not is_made_by_us else ''}"
        if inspect.isclass(member):
            yield from members(member)
    for kind, names in HANDED_OUT.items():
        yield from members(kind, names)
    for name, kind in ALL_BOTS.items():
        yield f"bot {name}{signature(kind.__init__)}"
    for name in sorted(OURS):
        for option in tk.load(name).offered_options:
            yield f"game {name} {option.name} by default {option.default}"
            values = option.values if isinstance(option, Choice) else ()
            yield from (f"game {name} {option.name} {value}" for value in values)
    yield from flags()
    for command in COMMANDS:
        yield from flags(command)


if __name__ == "__main__":
    print(*lines(), sep="\n")
