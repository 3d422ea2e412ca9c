"""Who sees what, in any game: one that has secrets or one that has none."""

from collections.abc import Sequence

from toolkit.drawing.svg import Canvas
from toolkit.language.messages import messages_for
from toolkit.model.abilities import HasSecrets, seen_by
from toolkit.model.game import State, View
from toolkit.model.seats import ALL_SEEING, CHANCE


def viewed_by(state: State, seat: int | None) -> View:
    """As `state.view`, but the seat may also be ALL_SEEING."""
    return View(state.game, state.facts, seat) if seat == ALL_SEEING else state.view(seat)


def hides_something(state: State) -> bool:
    """Whether the game goes on, and some seat does not know all about it."""
    game, facts = state.game, state.facts
    if not (game.has_secrets and isinstance(game, HasSecrets)) or state.to_move is None:
        return False
    return any(game.view(facts, seat) != facts for seat in range(game.players))


def is_hidden_move(state: State | View) -> bool:
    """Whether the next move, a choice or a draw, is made out of the others' sight."""
    return state.to_move is not None and seen_by(state.game, state.facts) is not None


def is_secret_choice(state: State) -> bool:
    return state.to_move != CHANCE and is_hidden_move(state)


def clickable_picture(
    view: View,
    lang: str,
    legal: Sequence[str],
    remembers: bool = True,
    is_narrow: bool = False,
    foretells: bool = True,
    facing: int | None = None,
) -> str:
    """The picture that a widget shows, in which the `legal` moves can be clicked."""
    words = messages_for(view.game.name, lang)
    canvas = Canvas(words, view.own_seat, legal, remembers, is_narrow, foretells, facing)
    return view.picture(canvas)
