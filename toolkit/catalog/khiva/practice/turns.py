"""A whole turn, played out from the last seat's pick.

Questions are asked just before that pick. After it, the picture shows where the camel would go.
"""

from typing import Any, NamedTuple

from toolkit.catalog.khiva.components import COLOURS, colour_of
from toolkit.catalog.khiva.state import Facts
from toolkit.model.events import Event
from toolkit.model.game import State
from toolkit.model.syllabus import Episode, Quiz


class Turn(NamedTuple):
    before: Facts
    cards: list[str]  # that the seats play
    moves: list[str]  # after the pick
    states: list[State]  # after the pick, and after each of those moves
    events: list[Event]

    @property
    def after(self) -> Facts:
        facts: Facts = self.states[-1].facts
        return facts

    @property
    def first_camel(self) -> list[Event]:
        """Its events. It alone finds the roads as they are in the picture."""
        starts = [at for at, event in enumerate(self.events) if event.rule == "camel.order"]
        own = self.events[starts[0] : [*starts, None][1]]
        return [each for each in own if each.rule.startswith(("camel.", "space."))]

    def quiz(self, question: str, answer: int | str, mistakes: list[Any], **values: Any) -> Quiz:
        values |= {"cards": self.cards, "card": self.cards[1]}
        shown = [move for move in self.moves if not move.startswith("deal")]
        return Quiz(question, values, answer, mistakes, point_at=["played:0"], then=shown)


def turn_of(episode: Episode[Facts]) -> Turn | None:
    """Nobody pays gems, so it stops short where salt is on offer."""
    game, before, move, after, _ = episode
    if not (move.startswith("play") and before.picker == game.players - 1):
        return None
    turn = Turn(before, [each.playing for each in after.players], [], [State(game, after)], [])
    while not (turn.after.at_turn_start or turn.after.stage == "trade"):
        state = turn.states[-1]
        turn.moves.append(first := state.moves()[0])
        turn.events.extend(state.explain(first))
        turn.states.append(state.play(first))
    return turn


def is_seen_through(state: State, pick: str) -> bool:
    """Whether the last pick's camel is dealt with before a rival's choice or a draw comes up."""
    picked = state.play(pick)
    facts: Facts = picked.play(picked.moves()[0]).facts
    is_done = facts.at_turn_start or facts.stage == "deal"
    return is_done or facts.camel >= COLOURS.index(colour_of(pick.removeprefix("play ")))


def of_rules(events: list[Event], *rules: str) -> list[Event]:
    return [each for each in events if each.rule in rules and not each.routine]
