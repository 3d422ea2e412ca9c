"""A board to play on."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from toolkit.model.game import State
from toolkit.model.notation import read_move
from toolkit.records.node import Node
from toolkit.records.record import Record
from toolkit.screens.board import new_game
from toolkit.screens.board.bots import BotWidget
from toolkit.screens.position.frame import Viewpoint, make_frame
from toolkit.screens.position.move_log import MOVES_AHEAD, make_log
from toolkit.screens.reruns import next_origin
from toolkit.search.bots import Bot
from toolkit.search.match import Match
from toolkit.storage.stores import FolderStore
from toolkit.web.assets import script, styles


class Board(BotWidget):
    """Play from a state, or go on with a record.

    `bots` maps seats (from 0) to a bot's name, or to any object with `choose(view)`. People play
    the other seats. `seed` makes the draws and the named bots' choices repeatable. With
    `see_all` it starts with every secret shown.

    A game that is played is kept in `boardlab-games/`, and a board that is run again offers to go
    on with it. With `keep=False` it does neither.
    """

    _esm = script("board.js")
    _css = styles("coach.css", "teaching.css")

    def __init__(
        self,
        state: State | Record,
        bots: Mapping[int, str | Bot] | None = None,
        *,
        seed: int | None = None,
        lang: str = "en",
        see_all: bool = False,
        keep: bool = True,
    ) -> None:
        match = Match(state if isinstance(state, Record) else Record(state), bots, seed)
        self._remembers = False
        self._is_scripted = False
        super().__init__(match, lang, bool(see_all))
        if keep:
            self._keep_in(FolderStore(), next_origin())
        self._show()

    @property
    def state(self) -> State:
        """The position on the board now."""
        return self._match.record.state

    @property
    def record(self) -> Record:
        """The game so far, with its variations and comments."""
        return self._match.record

    def play(self, move: str) -> State:
        """Make a move as a click would, let chance and the bots answer, and return the state."""
        self._notice = self._review = None
        self._is_paused = True  # and it stays so if anything below raises
        self._is_scripted = True
        try:
            with self._watching_bots():
                if move not in self.state.odds():  # naming the draw that is due is allowed
                    self._match.catch_up()
                self.record.play(move)
                self._match.catch_up()
            self._is_paused = False
        finally:
            self._show()
            self._is_scripted = False
        return self.state

    def _receive(self, widget: object, request: dict[str, Any], buffers: list[Any]) -> None:
        # A page that sees moves come from Python asks for this. A mere program has no page.
        if request.get("action") == "keep":
            self._is_in_use = True
            self._keep()
        else:
            super()._receive(widget, request, buffers)

    # What the page shows

    def _arrive(self, node: Node, follows_on: bool) -> None:
        super()._arrive(node, follows_on)
        self._privacy.move_on(node)

    @property
    def _takes_moves(self) -> bool:
        is_waiting = self._playback.scene or self._privacy.needs_curtain(self._match)
        return self.state.to_move in self._match.people and not is_waiting

    def _compose(self) -> dict[str, Any]:
        match, playback, words = self._match, self._playback, self._words
        if self._review:
            return self._review.frame(playback)
        remembers = self._remembers or self._privacy.sees_all
        viewpoint = Viewpoint(self._privacy.viewer(match), self._lang, remembers)
        frame = make_frame(self._node, viewpoint, self._takes_moves, playback)
        seats, mover = range(self.state.game.players), self.state.to_move
        players = [new_game.player_name(match.bots.get(seat), words) for seat in seats]
        is_paused = self._is_paused and match.is_automatic
        if is_paused and not playback.scene:
            frame["status"] = words("board:paused")
        elif mover in seats and match.is_automatic and not playback.scene:
            assert mover is not None
            frame["status"] = words("board:bot-moves", seat=mover, player=players[mover])
        if (error := self._bot_error) and not self._notice:
            self._tell("error", error)
        log = make_log(self._node, viewpoint, playback, self._log_length, MOVES_AHEAD)
        return frame | {
            "players": players,
            "log": log,
            "place": {"at": log["at"], "length": log["length"]},
            "comment": self.record.comment,
            "isDue": match.is_automatic and not is_paused,
            "isPaused": is_paused,
            "canPause": is_paused or (match.is_automatic and not match.people),
            "switches": self._switches(),
            "dialog": self._take_dialog(),
            "offers": self._offers(),
            "isScripted": self._is_scripted,
            **self._hint_data(),
            **({} if playback.scene else self._privacy.controls(match, words)),
        }

    # Switches and secrets

    def _switches(self) -> list[dict[str, Any]]:
        game = self.state.game
        switches = (
            ("scenes", game.has_scenes, self._playback.is_on),
            ("remembers", game.face_down_scores, self._remembers),
            ("sees_all", game.has_secrets, self._privacy.sees_all),
        )
        # One slip of the hand must not spoil a game for several people.
        would_spoil = len(self._match.people) > 1 and not self._privacy.sees_all
        warnings = {"sees_all": self._words("board:see-all-warning")} if would_spoil else {}
        return [
            {
                "name": name,
                "label": self._words(f"board:{name}"),
                "isOn": is_on,
                "warning": warnings.get(name),
            }
            for name, applies, is_on in switches
            if applies
        ]

    def _on_switch(self, name: str, is_on: bool) -> None:
        if name == "sees_all":
            self._privacy.sees_all = is_on
            self._privacy.lock()
        elif name == "remembers":
            self._remembers = is_on
        else:
            self._playback.is_on = is_on
            self._on_skip_scenes()

    def _on_peek(self) -> None:
        self._privacy.unlock(self._node)

    def _on_hide(self) -> None:
        self._privacy.lock()

    # Moves and history

    def _on_move(self, move: str) -> None:
        if self._review:
            self._try_in_review(self._review, move)
            return
        # Behind the curtain even a refusal would tell something about the mover's secrets.
        if not self._takes_moves and (self.state.to_move is not None or self._playback.scene):
            is_paused = self._is_paused and self._match.is_automatic
            self._tell("info", self._words("board:paused" if is_paused else "board:wait"))
            return
        if self._is_untold(move):
            self._tell("info", self._words("board:peek-first", seat=self.state.to_move or 0))
            return
        self.record.play(move)
        self._is_paused = False
        self._touch()

    def _is_untold(self, move: str) -> bool:
        """Whether a secret that is not on show decides if the move, however typed, is legal."""
        game = self.state.game
        if self.state.to_move is None or self._privacy.viewer(self._match) is not None:
            return False
        return read_move(game, move) in game.secret_moves

    def _on_undo(self) -> None:
        if self._review:
            self._review.step(-1)
            return
        self._match.undo()
        self._is_paused = True

    def _on_redo(self) -> None:
        if self._review:
            self._review.step(1)
            return
        self._match.redo()
        self._is_paused = self._node.next is not None or not self._match.people

    def _on_jump(self, number: int, variation: str | None = None) -> None:
        """Go to a move of the current line, or to another move that was tried in its place."""
        if self._review:
            self._review.jump(number)
            return
        node = self._node.line()[number]
        if variation is not None and node.parent:
            node = node.parent.children[variation]
        self.record.visit(node)
        self._is_paused = True

    def _on_comment(self, number: int, text: str) -> None:
        self.record.node.line()[number].comment = text
        self._touch()
