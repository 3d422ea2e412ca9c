"""What every game needs to read and write a position: seats, stages, cells, meeples and piles."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from toolkit.inputs.errors import InvalidInput, shown
from toolkit.inputs.forms import Form
from toolkit.inputs.normalise import plain
from toolkit.model.errors import ImpossiblePosition
from toolkit.model.events import Event, Narrator
from toolkit.model.options import check_players_listed
from toolkit.model.tuples import Item, left_in

PlayerForm = TypeVar("PlayerForm", bound=Form)


def reasons_of(game: str) -> Callable[..., Event]:
    """Gives the reason for an ImpossiblePosition: a sentence of the game's message "impossible"."""
    return partial(Narrator(game).aside, "impossible")


def one_for_each_seat(
    forms: list[PlayerForm] | None, blank: type[PlayerForm], seats: int
) -> list[PlayerForm]:
    """The players that a position lists or, if it lists none, players as at the start."""
    forms = [blank()] * seats if forms is None else forms
    check_players_listed(len(forms), seats)
    return forms


def check_seats(field: str, named: Iterable[int | None], seats: int) -> None:
    for seat in named:
        if seat is not None and seat >= seats:
            raise InvalidInput(f"{field}: expected 0 to {seats - 1}, found {seat}")


def check_stage_fields(
    stage: str, given: Collection[str], needed: Collection[str], allowed: Collection[str] = ()
) -> None:
    """A stage needs some of the mid-turn fields, allows some, and has no place for the rest."""
    for field in needed:
        if field not in given:
            raise InvalidInput(f"{field}: this field is required at stage {stage!r}")
    for field in given:
        if field not in needed and field not in allowed:
            raise InvalidInput(f"{field}: this field has no place at stage {stage!r}")


def check_stage(stage: str, objection: str | None) -> None:
    if objection:
        raise InvalidInput(f"stage: it cannot be {stage!r}, because {objection}")


def read_cell(cells: Sequence[str], text: str) -> str:
    """
    >>> read_cell(["a1", "b1"], " B1")
    'b1'
    """
    cell = plain(text)
    if cell not in cells:
        raise InvalidInput(f"expected a cell from {cells[0]} to {cells[-1]}, found {shown(text)}")
    return cell


def read_meeples(letters: Collection[str], text: str) -> str:
    """A heap of meeples, each the first letter of its colour, in a fixed order. "-" is none.

    >>> read_meeples("bry", "Y b")
    'by'
    """
    meeples = plain(text).replace(" ", "").strip("-")
    for letter in meeples:
        if letter not in letters:
            raise InvalidInput(f"{letter!r} is not a meeple; use the letters {', '.join(letters)}")
    return "".join(sorted(meeples))


def rest_of(
    box: tuple[Item, ...], listed: Sequence[Item], field: str, shortage: Event
) -> tuple[Item, ...]:
    """What is left in a pile once a position's `field` has listed some of it.

    `shortage` is the reason to give if there are too few, and gets `item`, `count` and `most`.
    """
    whole, used = Counter(box), Counter(listed)
    for item, count in used.items():
        if count > whole[item]:
            raise ImpossiblePosition(
                f"{field}: {count} of {item!r} listed, but the box has {whole[item]}",
                replace(shortage, values={"item": item, "count": count, "most": whole[item]}),
            )
    return left_in(box, listed)


def as_lists(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Fields as JSON would give them back."""
    return {name: list(each) if isinstance(each, tuple) else each for name, each in fields.items()}
