"""The shapes of question that several rules share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from toolkit.catalog.five_tribes.components import CELL_NUMBERS, CELLS
from toolkit.catalog.five_tribes.state import Facts
from toolkit.model.events import Event, Narrator
from toolkit.model.game import State
from toolkit.model.syllabus import Asker, Episode, Quiz, episode_of

Moment = Episode[Facts]


def quiz(
    moment: Moment, question: str, answer: int | str, mistakes: Sequence[int | str], **values: Any
) -> Quiz:
    """Its words can use the message `deed`, which says what the move is."""
    wrong = [each for each in mistakes if isinstance(each, str) or each >= 0]
    deed = _deed(moment)
    named = [f"tile:{deed['what']}"] if deed.get("what") in CELLS else []
    return Quiz(question, {"has": "none", **deed, **values}, answer, wrong, point_at=named)


def _deed(moment: Moment) -> dict[str, Any]:
    verb, *words = moment.move.split()
    values: dict[str, Any] = {"seat": moment.before.seat, "verb": verb}
    if verb == "bid":
        return values | {"price": int(words[0]), "fakirs": int(words[2]) if words[1:] else 0}
    if verb == "build":
        return values | {"count": len(moment.before.hand), "fakirs": int(words[0])}
    if is_last_drop(moment):
        values["verb"] = "last-drop"
    return values | dict(zip(("what", "colour"), words, strict=False))


def is_last_drop(moment: Moment) -> bool:
    return moment.told("move.collect") is not None


def cell_of(moment: Moment) -> int:
    return CELL_NUMBERS[moment.move.split()[1]]


def explained(asked: Quiz, *reasons: Event) -> Quiz:
    return asked._replace(reasons=reasons)


def named(asked: Quiz, option: str, place: Callable[[Any], str] | None = None) -> Quiz:
    """With options that the message `answer:<option>` puts into words."""
    return asked._replace(option=option, place=place)


def yes_or_no(moment: Moment, question: str, is_so: bool, **values: Any) -> Quiz:
    return named(quiz(moment, question, "yes" if is_so else "no", ["yes", "no"], **values), "yes")


def refusal(moment: Moment, move: str) -> Event:
    return moment.game.refusal(moment.before, move, Narrator(moment.game.name))


def which_tile(moment: Moment, question: str, tempting: Iterable[int]) -> Quiz | None:
    """The move's own tile, and the first of the `tempting` ones on which it would be refused."""
    verb, answer, *rest = moment.move.split()
    legal = moment.game.moves(moment.before)
    tried = {CELLS[cell]: " ".join((verb, CELLS[cell], *rest)) for cell in tempting}
    wrong = [name for name, move in tried.items() if move not in legal][:3]
    if len(wrong) < 2:
        return None
    asked = quiz(moment, question, answer, wrong)._replace(place="tile:{}".format, point_at=())
    return explained(asked, *(refusal(moment, tried[name]) for name in wrong))


def in_turns(*kinds: Sequence[int]) -> list[int]:
    """One tile of each kind first, so that the options show different mistakes."""
    return [kind[at] for at in range(3) for kind in kinds if at < len(kind)]


def played_on(moment: Moment, stages: Sequence[str] = ()) -> list[Moment]:
    """The moves that follow, while in some stages or else to the end. Any legal one will do."""
    state, moments = State(moment.game, moment.after), []
    while state.facts.stage in stages if stages else state.to_move is not None:
        moments.append(episode_of(state, state.moves()[0]))
        state = State(moment.game, moments[-1].after)
    return moments


def holder(facts: Facts, djinn: str) -> int | None:
    return next((seat for seat, each in enumerate(facts.players) if djinn in each.djinns), None)


def naming(djinn: str, asker: Asker) -> Asker:
    """The question first says who has the djinn, or has paid to use it."""

    def ask(moment: Moment) -> Quiz | None:
        seat = holder(moment.before, djinn)
        if seat is None or not (asked := asker(moment)):
            return None
        has = "paid" if djinn in moment.before.active else "has"
        return asked._replace(values={**asked.values, "has": has, "djinn": djinn, "holder": seat})

    return ask
