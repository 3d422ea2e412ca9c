"""A board with a teacher's tools: votes, values, chosen draws, autoplay and a clicker."""

from __future__ import annotations

from math import lcm
from typing import Any

from toolkit.catalog.features import has
from toolkit.coach.advice import plan_from
from toolkit.coach.ratings import rate_moves
from toolkit.drawing.svg import Canvas
from toolkit.model.abilities import DrawsIcons
from toolkit.model.game import State
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import is_hidden_move
from toolkit.records.node import Node
from toolkit.records.record import Record
from toolkit.screens.board.screen import Board
from toolkit.screens.classroom.voting import MOST_RATED, Vote, rating
from toolkit.screens.position.screen import HandOn
from toolkit.screens.shelves import Shelf
from toolkit.search.match import Match
from toolkit.search.verdicts import Verdict
from toolkit.search.work import Work

VERDICT_EFFORT = 10  # times what a hint searches


class ClassBoard(Board):
    _vote: Vote | None = None
    _shows_values = False
    _values: tuple[tuple[Node, bool], dict[str, Verdict]] | None = None
    _chooses_draws = False
    _plays_until: Node | None = None  # the end of the line that is being played by itself

    def __init__(self, state: State, hand_on: HandOn, lang: str) -> None:
        self._hand_on = hand_on
        super().__init__(state, lang=lang, see_all=True, keep=False)  # until it has a shelf

    def _use(self, shelf: Shelf) -> None:
        super()._use(shelf)
        if self._offered:  # that game may have begun with the very hands that are on the board
            self._privacy.sees_all = False

    def start_from(self, state: State) -> None:
        self._review = None
        self._switch_to(Match(Record(state)), self._words("class:set-up"))
        self._is_paused = False
        self._answer()

    def _switch_to(self, match: Match, news: str) -> None:
        super()._switch_to(match, news)
        self._vote = self._plays_until = None
        if match.bots and match.people:
            self._privacy.sees_all = False

    # What the page shows

    def _show(self) -> None:
        super()._show()
        is_rated = self._values and self._values[0] == self._what_to_rate
        if self._is_rating and not (is_rated or self._task):
            self._begin(self._rate(), self._words("task:searching"), on_stop=self._hide_values)
            super()._show()

    def _compose(self) -> dict[str, Any]:
        frame, words = super()._compose(), self._words
        if self._review:
            return frame
        if self._plays_until not in self._node.line()[self._node.depth + 1 :]:
            self._plays_until = None
        if self._plays_until:
            frame |= {"isDue": True, "canPause": False, "curtain": None}
        elif self._awaits_draw:
            frame |= {"isDue": False, "canPause": False}
        if not self._playback.scene:
            frame["status"] = self._own_status() or frame["status"]
        vote = self._vote and self._vote.data(words) | {"isHere": self._is_voting}
        return frame | {
            "repeats": list(frame["previews"]) if self._is_voting else [],
            "teaching": {
                "isPlaying": self._plays_until is not None,
                "canVote": self._takes_moves and len(self.state.moves()) > 1,
                "canEdit": has(self.state.game, "editor"),
                "vote": vote,
                "values": self._value_rows(),
                "draws": self._draw_rows(),
            },
        }

    def _own_status(self) -> str | None:
        if self._plays_until:
            return self._words("class:autoplay")
        if self._awaits_draw:
            return self._words("tree:pick-draw")
        return self._words("vote:status", seat=self.state.to_move) if self._is_voting else None

    def _switches(self) -> list[dict[str, Any]]:
        own = {"values": self._shows_values, "draws": self._chooses_draws}
        return [switch | {"warning": None} for switch in super()._switches()] + [
            {"name": name, "label": self._words(f"class:{name}"), "isOn": is_on}
            for name, is_on in own.items()
        ]

    def _on_switch(self, name: str, is_on: bool) -> None:
        if name == "values":
            self._shows_values = is_on
        elif name == "draws":
            self._chooses_draws = is_on
        else:
            super()._on_switch(name, is_on)

    def _on_hand_on(self, activity: str) -> None:
        """The set-up works between turns."""
        turns = [node for node in self._node.path() if node.state.at_turn_start]
        goes_on = [node for node in turns if node.state.to_move is not None]
        self._hand_on(
            activity, goes_on[-1].state if activity == "setup" and goes_on else self.state
        )

    # Values

    @property
    def _is_rating(self) -> bool:
        """A vote hides them, since they would give its answer away."""
        is_busy = self._vote or self._review or self._plays_until
        return self._shows_values and self._may_advise and not is_busy

    @property
    def _what_to_rate(self) -> tuple[Node, bool]:
        return self._node, self._privacy.sees_all

    def _rate(self) -> Work[None]:
        node, is_open_hand = what = self._what_to_rate
        self._values = what, (yield from rate_moves(node.state, is_open_hand))

    def _hide_values(self) -> None:
        self._shows_values = False

    def _value_rows(self) -> list[dict[str, Any]] | None:
        if not (self._is_rating and self._values and self._values[0] == self._what_to_rate):
            return None
        verdicts, seat = self._values[1], self.state.to_move or 0
        return [rating(move, verdicts, seat, self._words) for move in list(verdicts)[:MOST_RATED]]

    # Draws

    @property
    def _awaits_draw(self) -> bool:
        """A secret draw is left to chance while secrets are hidden."""
        if not self._chooses_draws or self.state.to_move != CHANCE or self._plays_until:
            return False
        return self._privacy.sees_all or not is_hidden_move(self.state)

    def _draw_rows(self) -> list[dict[str, Any]] | None:
        if not self._awaits_draw or self._playback.scene:
            return None
        odds = self.state.odds()
        whole = lcm(*(share.denominator for share in odds.values()))  # so that a class can add them
        return [self._draw_row(move, f"{share * whole}/{whole}") for move, share in odds.items()]

    def _draw_row(self, move: str, odds: str) -> dict[str, Any]:
        text, canvas = self.state.explain(move)[0].text(self._lang), Canvas(self._words)
        if isinstance(game := self.state.game, DrawsIcons):
            game.draw_icon(move, canvas)
        icon = canvas.finish(text) if canvas.width else None
        return {"move": move, "odds": odds, "text": text, "icon": icon}

    def _on_draw(self) -> None:
        if self._awaits_draw:
            self._match.step()
            self._is_paused = False
            self._touch()

    def _on_undo(self) -> None:
        """A draw that the teacher chooses is a choice to go back to, like any other."""
        if self._chooses_draws and not self._review:
            self._on_clicker(-1)
        else:
            super()._on_undo()

    def _on_move(self, move: str) -> None:
        self._plays_until = None
        if self._review:
            super()._on_move(move)
        elif self._awaits_draw:
            self.record.play(move)
            self._is_paused = False
            self._touch()
        elif self._is_voting and self._takes_moves and not self._is_untold(move):
            self._on_count(move, 1)
        else:
            super()._on_move(move)

    # Autoplay and the clicker

    def _advance_game(self) -> None:
        if self._plays_until and not self._review:
            self.record.redo()
        elif not self._awaits_draw:
            super()._advance_game()

    def _on_autoplay(self) -> None:
        if self._plays_until:
            self._plays_until = None
            return
        line = self._node.line()
        if self._node is line[-1]:
            self.record.visit(line[0])
        self._plays_until, self._is_paused, self._task = line[-1], True, None

    def _on_clicker(self, by: int) -> None:
        self._plays_until = None
        if self._review:
            self._review.step(by)
        elif by > 0 and self._playback.scene:
            self._on_next_scene()
        elif by < 0 or self._node.next:
            self._is_paused = True
            (self.record.undo if by < 0 else self.record.redo)()
        else:
            self._is_paused = False

    # Vote, then reveal

    @property
    def _is_voting(self) -> bool:
        return self._vote is not None and self._vote.node is self._node

    def _on_vote(self) -> None:
        """Open a vote, or close the one that is open."""
        self._task = None
        self._version += 1  # a click that was meant as a vote must not make the move
        self._vote = Vote(self._node) if self._takes_moves and not self._vote else None

    def _on_count(self, move: str, by: int) -> None:
        if self._vote:
            self._vote.count(move, by)

    def _on_back_to_vote(self) -> None:
        if self._vote:
            self._plays_until = None
            self.record.visit(self._vote.node)
            self._privacy.unlock(self._vote.node)

    def _on_play_out(self, move: str) -> None:
        """The move, and the best way to finish the turn after it."""

        def work(start: Node) -> Work[None]:
            plan = yield from plan_from(start.state.view(start.state.to_move), move)
            self._plays_until = start.reach(plan.moves)
            self.record.visit(self._plays_until)
            self.record.visit(start)
            self._is_paused = False
            self._touch()

        self._on_back_to_vote()
        if self._vote:
            self._begin(work(self._vote.node), self._words("task:thinking"))

    def _on_reveal(self) -> None:
        def work(vote: Vote) -> Work[None]:
            vote.is_open_hand = self._privacy.sees_all
            vote.verdicts = yield from rate_moves(self.state, vote.is_open_hand, VERDICT_EFFORT)

        self._on_back_to_vote()
        if self._vote:
            self._begin(work(self._vote), self._words("task:searching"))
