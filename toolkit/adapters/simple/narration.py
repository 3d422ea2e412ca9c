"""A simple game's events: what its author says, and stock sentences where they say nothing."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from toolkit.adapters.simple.base import Saying, SimpleGame, writes
from toolkit.adapters.simple.words import WINNER, RuleEvent, WrittenEvent
from toolkit.adapters.stock_events import StandIn, StockEvent, score_events
from toolkit.inputs.errors import InvalidInput, unknown_name
from toolkit.model.events import Event
from toolkit.model.seats import CHANCE


class Narration:
    def __init__(self, game: SimpleGame[Any]) -> None:
        self._game = game
        self._move_rule = next(iter(game.rules))
        scoring = [rule for rule in game.rules if rule.startswith("score.")]
        self.score_rule = next((rule for rule in scoring if rule != WINNER), WINNER)

    def prompt(self, position: Any) -> Event:
        if saying := self._game.prompt(position):
            return self._event(saying)
        mover = self._game.to_move(position)
        return self._stock("to-draw") if mover == CHANCE else self._stock("to-move", seat=mover)

    def refusal(self, position: Any, move: str) -> Event:
        saying = self._game.refusal(position, move)
        event = self._event(saying) if saying else self._stock("refused", move=move)
        return replace(event, places=event.places or (move,))  # its button on a text board

    def events(self, position: Any, move: str, after: Any) -> list[Event]:
        game, mover = self._game, self._game.to_move(position)
        kind = "drawn" if mover == CHANCE else "moved"
        events = [self._event(saying) for saying in game.explain(position, move) or ()]
        events = events or [self._stock(kind, seat=mover, move=move)]
        if (seen_by := game.seen_by(position)) is not None:
            seats = tuple(seen_by) if mover in (CHANCE, *seen_by) else (mover, *seen_by)
            others = tuple(seat for seat in (*range(game.players), None) if seat not in seats)
            stand_in = StandIn(game.name, events[0].rule, f"{kind}-unseen", {"seat": mover})
            events = [replace(event, audience=seats) for event in events]
            events.append(replace(stand_in, audience=others))
        if not any(event.rule.startswith("score.") for event in events):
            # As a spectator sees them, since a score may depend on a secret.
            old, new = (game.scores(game.view(each, None)) for each in (position, after))
            events += score_events(game.name, self.score_rule, old, new)
        if writes(game, "view"):
            # A preview plays on a guess at the secrets, so it must not tell what would follow.
            events[1:] = [replace(e, reveals=not isinstance(e, StandIn)) for e in events[1:]]
        return events

    def _event(self, saying: Saying) -> Event:
        game = self._game
        if not isinstance(saying, Saying):
            raise InvalidInput(f"{game.name}: expected self.say(rule, sentence), found {saying!r}")
        rule, sentence, places, values = saying
        if rule not in game.rules:
            raise InvalidInput(f"{game.name}: say: {unknown_name('rule', rule, game.rules)}")
        if sentence:
            return WrittenEvent(game.name, rule, sentence, values, places)
        return RuleEvent(game.name, rule, game.rules[rule], {}, places)

    def _stock(self, sentence: str, **values: Any) -> Event:
        return StockEvent(self._game.name, self._move_rule, sentence, values)
