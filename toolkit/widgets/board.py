"""A board to play on."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from toolkit.analysis.bots import Bot, MctsBot
from toolkit.analysis.match import Match
from toolkit.analysis.work import Work
from toolkit.core.features import player_counts
from toolkit.core.files import inside, json_bytes
from toolkit.core.history import Node
from toolkit.core.notation import read_move
from toolkit.core.record import Record
from toolkit.core.record_file import history_to_data
from toolkit.core.state import State
from toolkit.widgets import new_game
from toolkit.widgets.assets import script, styles
from toolkit.widgets.coaching import CoachingWidget
from toolkit.widgets.frame import Outlook, make_frame
from toolkit.widgets.move_log import MOVES_AHEAD, make_log
from toolkit.widgets.privacy import Privacy


class Board(CoachingWidget):
    """Play from a state, or go on with a record.

    `bots` maps seats (from 0) to a bot's name, or to any object with `choose(view)`. People play
    the other seats. `seed` makes the draws and the named bots' choices repeatable. With
    `see_all` it starts with every secret shown.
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
    ) -> None:
        self._match = Match(state if isinstance(state, Record) else Record(state), bots, seed)
        self._earlier_matches: list[Match] = []
        self._privacy = Privacy(bool(see_all))
        self._remembers = False
        self._is_paused = False
        super().__init__(lang)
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
        try:
            if move not in self.state.odds():  # naming the draw that is due is allowed
                self._match.catch_up()
            self.record.play(move)
            self._match.catch_up()
            self._is_paused = False
        finally:
            self._show()
        return self.state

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
        outlook = Outlook(self._privacy.viewer(match), self._lang, remembers)
        frame = make_frame(self._node, outlook, self._takes_moves, playback)
        seats, mover = range(self.state.game.players), self.state.to_move
        players = [new_game.player_name(match.bots.get(seat), words) for seat in seats]
        is_paused = self._is_paused and match.is_automatic
        if is_paused and not playback.scene:
            frame["status"] = words("board:paused")
        elif mover is not None and mover in match.bots and not playback.scene:
            frame["status"] = words("board:bot-moves", seat=mover, player=players[mover])
        log = make_log(self._node, outlook, playback, self._log_length, MOVES_AHEAD)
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

    def _is_untold(self, move: str) -> bool:
        """Whether a secret that is not on show decides if the move, however typed, is legal."""
        game = self.state.game
        if self.state.to_move is None or self._privacy.viewer(self._match) is not None:
            return False
        return read_move(game, move) in game.secret_moves

    def _advance_game(self) -> None:
        if self._review or self._is_paused or not self._match.is_automatic:
            return
        seat = self.state.to_move
        if seat is not None and isinstance(player := self._match.bots.get(seat), MctsBot):
            self._let_think(player, seat)
            return
        self._is_paused = True  # a bot that fails is not asked again and again
        self._match.step()
        self._is_paused = False

    def _let_think(self, player: MctsBot, seat: int) -> None:
        """When it is stopped, it makes the best move that it has found."""
        search, thinking = player.think(self.state.view(seat))

        def move() -> None:
            self.record.play(search.best_move())

        def work() -> Work[None]:
            try:
                yield from thinking
            except Exception:
                self._is_paused = True
                raise
            move()

        self._begin(work(), "", self._words("task:move-now"), on_stop=move)

    def _on_pause(self) -> None:
        self._is_paused = not self._is_paused
        self._task = None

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
        self.record._visit(node)
        self._is_paused = True

    def _on_comment(self, number: int, text: str) -> None:
        self.record._node.line()[number].comment = text

    # New games, saving and loading

    def _on_open_new(self) -> None:
        panel = new_game.panel_data(self._match, self._words)
        self._dialog = {"name": "new", "hasEarlier": bool(self._earlier_matches), **panel}

    def _on_new(self, options: dict[str, Any], seats: list[str], seed: Any) -> None:
        match, seed = new_game.start_match(self._match, options, seats, seed)
        self._switch_to(match, self._words("board:started", seed=str(seed)))
        self._is_paused = False

    def _on_earlier_game(self) -> None:
        self._switch_to(self._earlier_matches.pop(), self._words("board:back"))
        self._earlier_matches.insert(0, self._earlier_matches.pop())  # so each comes round in turn

    def _content(self, suffix: str) -> bytes:
        return json_bytes(history_to_data(self.record._root, self.record._node))

    def _load(self, data: dict[str, Any], file: str) -> None:
        has_fixed_seats = len(player_counts(self.state.game)) == 1
        is_position = "format" not in data and ("players" in data or has_fixed_seats)
        record = Record(self._read_position(data)) if is_position else Record._read(data)
        seats = range(record.state.game.players)
        bots = {seat: bot for seat, bot in self._match.bots.items() if seat in seats}
        self._switch_to(Match(record, bots), self._words("board:loaded", file=file))

    def _read_position(self, position: dict[str, Any]) -> State:
        """A position does not name its game, so it is taken for one of the game on the board."""
        game, players = self.state.game, position.get("players")
        options = {
            **game.options,
            "players": len(players) if isinstance(players, list) else game.players,
        }
        with inside(f"as a position of {game.name}"):
            return game._with_options(options).position(position)

    def _switch_to(self, match: Match, news: str) -> None:
        self._earlier_matches.append(self._match)
        self._match = match
        self._privacy.lock()
        self._is_paused = True
        self._tell("done", news)
