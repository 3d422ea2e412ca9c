"""A board to play on."""

from collections.abc import Mapping, Sequence
from typing import Any

from toolkit.model.game import State, check_state
from toolkit.model.notation import read_move
from toolkit.records.node import Node
from toolkit.records.record import Record
from toolkit.screens.autosave import Autosave
from toolkit.screens.board.bots import Bots
from toolkit.screens.board.coach import Coach
from toolkit.screens.board.seating import player_name
from toolkit.screens.board.table import Table
from toolkit.screens.board.variations import Variations
from toolkit.screens.dialogs import LoadDialog, SaveDialog
from toolkit.screens.position.frame import make_frame
from toolkit.screens.position.move_log import MOVES_AHEAD
from toolkit.screens.position.screen import PositionScreen
from toolkit.screens.position.telling import Viewpoint
from toolkit.screens.screen import ACTING, Frame
from toolkit.search.match import Match
from toolkit.storage.kept_work import KeptWork
from toolkit.storage.stores import Store


class BoardScreen(PositionScreen):
    """It moves, undoes and comments. Everything else is done by one of its parts.

    `origin` tells its kept games from those of other boards. Without one, it keeps none.
    """

    def __init__(
        self, match: Match, store: Store, origin: str | None, lang: str, sees_all: bool = False
    ) -> None:
        super().__init__(lang)
        self.table = table = Table(self, match, sees_all)
        self.bots = Bots(self, table)
        self.coach = Coach(self, table)
        self._variations = Variations(self, table)
        self.autosave = Autosave(self, table, KeptWork(store, origin) if origin else None)
        save = SaveDialog(self, store, table.content)
        load = LoadDialog(self, store, table.load, self.autosave)
        self.parts += [table, self.bots, self.coach, self._variations, self.autosave, save, load]
        self._is_scripted = False  # the frame shows a move that was made by code
        self.autosave.find_offer()

    @property
    def node(self) -> Node:
        return self.coach.review.node if self.coach.review else self.table.record.node

    @property
    def place(self) -> Node:
        """A review can be looked through while it is still being made."""
        review = self.coach.review
        return review.node if review and review.is_trying else self.table.record.node

    @property
    def names(self) -> Sequence[str]:
        return self.table.record.names

    # Changes that come from Python

    @property
    def state(self) -> State:
        """The position in the game, which a review does not move."""
        return self.table.record.state

    @state.setter
    def state(self, state: State) -> None:
        check_state(state)
        self.coach.on_leave_review()
        self.table.go_to(state)

    def play(self, move: str) -> None:
        """Make a move, and let chance and the bots answer at once."""
        with self.changing():
            self.coach.review, self._is_scripted = None, True
            self.table.is_paused = True  # and it stays so if anything below raises
            if move not in self.state.odds():  # naming the draw that is due is allowed
                self.bots.catch_up()
            self.table.record.play(move)
            self.bots.catch_up()
            self.table.is_paused = False

    def record_changed(self, record: Record) -> None:
        """Follow a record that code in a cell, or another board, has changed."""
        if record is self.table.record and ACTING.get() is not self:
            self._is_scripted = ACTING.get() is None
            # Where another board leads, or there is a line to redo, this one must not play on.
            self.table.is_paused = not self._is_scripted or record.node.next is not None
            self.notice = None
            self.draw()

    def answer(self, request: Mapping[str, Any]) -> Frame:
        # A page that sees moves come from code asks for this. A mere program has no page.
        if request.get("action") == "keep":
            self.autosave.keep_from_now_on()
            return self.frame
        return super().answer(request)

    # What the page shows

    def arrive(self, node: Node) -> None:
        self.table.record.watchers.add(self)
        self.table.privacy.move_on(node)

    def compose_position(self) -> Frame:
        table, playback, words = self.table, self.playback, self.words
        is_scripted, self._is_scripted = self._is_scripted, False
        if review := self.coach.review:
            return review.frame(playback, self.explanations, words, self.is_narrow, bool(self.task))
        match, privacy = table.match, table.privacy
        viewpoint = Viewpoint(
            privacy.viewer(match), self.lang, privacy.remembers or privacy.sees_all, self.is_narrow
        )
        frame = make_frame(self.node, viewpoint, table.takes_moves, playback)
        seats, mover = range(self.game.players), self.state.to_move
        players = [player_name(match.bots.get(seat), words) for seat in seats]
        is_paused = table.is_paused and match.is_automatic
        if is_paused and not playback.scene:
            frame["status"] = words("board:paused")
        elif mover in seats and match.is_automatic and not playback.scene:
            assert mover is not None
            frame["status"] = words("board:bot-moves", seat=mover, player=players[mover])
        if (error := self.bots.error) and not self.notice:
            self.tell("error", error)
        if mover in match.people:
            frame |= self.meanwhile(viewpoint)
        log, marks = self.log(viewpoint, MOVES_AHEAD), self._variations.marks()
        return frame | {
            "players": players if match.bots else [],  # or a bots' record would show "person"
            "log": log,
            "place": {"at": log["at"], "length": log["length"], "marks": marks},
            "hasLines": any(kind == "variation" for _, kind in marks),
            "comment": self.node.comment_for(viewpoint.seat),
            "isDue": match.is_automatic and not is_paused,
            "isPaused": is_paused,
            "canPause": is_paused or (match.is_automatic and not match.people),
            "switches": self.switches(),
            "offers": [*self.bots.offers(), *self.autosave.offers()],
            "isScripted": is_scripted,
            **self.coach.hint_data(),
            **({} if playback.scene else privacy.controls(match, words)),
        }

    # Switches and secrets

    def switches(self) -> list[dict[str, Any]]:
        game, privacy = self.game, self.table.privacy
        switches = (
            ("scenes", game.has_scenes, self.playback.is_on),
            ("remembers", game.face_down_scores, privacy.remembers),
            ("sees_all", game.has_secrets, privacy.sees_all),
        )
        # One slip of the hand must not spoil a game for several people.
        would_spoil = len(self.table.match.people) > 1 and not privacy.sees_all
        warnings = {"sees_all": self.words("board:see-all-warning")} if would_spoil else {}
        return [
            {
                "name": name,
                "label": self.words(f"board:{name}"),
                "isOn": is_on,
                "warning": warnings.get(name),
            }
            for name, applies, is_on in switches
            if applies
        ]

    def on_switch(self, name: str, is_on: bool) -> None:
        if name == "sees_all":
            self.table.privacy.sees_all = is_on
            self.table.privacy.lock()
        elif name == "remembers":
            self.table.privacy.remembers = is_on
        else:
            self.playback.is_on = is_on
            self.on_skip_scenes()

    def on_peek(self) -> None:
        self.table.privacy.unlock(self.node)

    def on_hide(self) -> None:
        self.table.privacy.lock()

    # Moves and history

    def on_move(self, move: str) -> None:
        table = self.table
        if self.coach.review:
            self.coach.try_in_review(self.coach.review, move)
        # Behind the curtain even a refusal would tell something about the mover's secrets.
        elif not table.takes_moves and (self.state.to_move is not None or self.playback.scene):
            is_paused = table.is_paused and table.match.is_automatic
            self.tell("info", self.words("board:paused" if is_paused else "board:wait"))
        elif self.hangs_on_a_secret(move):
            self.tell("info", self.words("board:peek-first", seat=self.state.to_move or 0))
        else:
            table.play(move)

    def hangs_on_a_secret(self, move: str) -> bool:
        """Whether a secret that is not on show decides if the move, however typed, is legal."""
        if self.state.to_move is None or self.table.privacy.viewer(self.table.match) is not None:
            return False
        return read_move(self.game, move) in self.game.secret_moves

    def advance(self) -> None:
        if self.coach.review:
            self.coach.review.advance()
        else:
            self.bots.step()

    def on_undo(self) -> None:
        if self.coach.review:
            self.coach.review.step(-1)
            return
        self.table.match.undo()
        self.table.is_paused = True

    def on_redo(self) -> None:
        if self.coach.review:
            self.coach.review.step(1)
            return
        self.table.match.redo()
        self.table.is_paused = self.node.next is not None or not self.table.match.people

    def on_jump(self, number: int, variation: int | None = None) -> None:
        """Go to a move of the current line, or to another move that was tried in its place."""
        if self.coach.review:
            self.coach.review.jump(number)
            return
        node = self.node.line()[number]
        if variation is not None and node.parent:
            node = [*node.parent.children.values()][variation]
        self.table.record.visit(node)
        self.table.is_paused = True

    def on_comment(self, number: int, text: str) -> None:
        table = self.table
        node = table.record.node.line()[number]
        node.comment, node.commenter = text, table.privacy.viewer(table.match)
        table.edits += 1
