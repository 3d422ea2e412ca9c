"""The game on a board's table: who may move, and how it is started, loaded and resumed."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from toolkit.catalog.features import player_counts
from toolkit.files.writing import json_bytes
from toolkit.inputs.errors import inside
from toolkit.inputs.names import field_of
from toolkit.model.game import State
from toolkit.records.record import Record
from toolkit.records.record_file import BrokenRecord
from toolkit.screens.board import new_game
from toolkit.screens.board.privacy import Privacy
from toolkit.screens.board.seating import bots_of, seat_data, seated, seating_text, typed_names
from toolkit.screens.position.screen import PositionScreen
from toolkit.search.match import Match
from toolkit.storage.kept_work import KeptFile, Snapshot


class Table:
    """The board's other parts all work on this one. It is also the `Document` that is kept."""

    kinds: tuple[str, ...] = ("unfinished", "finished")

    def __init__(self, screen: PositionScreen, match: Match, sees_all: bool) -> None:
        self._screen = screen
        self.match = match
        self.privacy = Privacy(sees_all)
        self.is_paused = False  # chance and the bots wait for Continue
        self.edits = 0
        self._given_bots = match.bots
        self._earlier: list[Match] = []
        self._salvaged: tuple[Match, str] | None = None  # from a broken record, and its file

    @property
    def record(self) -> Record:
        return self.match.record

    @property
    def takes_moves(self) -> bool:
        is_waiting = self._screen.playback.scene or self.privacy.needs_curtain(self.match)
        return self.record.state.to_move in self.match.people and not is_waiting

    def play(self, move: str) -> None:
        """Make a move for a person."""
        self.record.play(move)
        self.go_on()

    def go_on(self) -> None:
        """A person has taken the game further, so chance and the bots may answer."""
        self.is_paused = False
        self.edits += 1

    def switch_to(self, match: Match, news: str, *remedies: dict[str, Any]) -> None:
        """Put another game on the table, for a person who asked for it."""
        self._earlier.append(self.match)
        self.match, self.is_paused = match, True
        self.privacy.begin(match)
        self._screen.tell("done", news, *remedies)

    def go_to(self, state: State) -> None:
        """Show a state: in this game if it is there or one move away, or else as a new game."""
        if node := self.record.node.find(state):
            self.record.visit(node)
        else:
            if self.record.root.children or self.record.root.comment:
                self._earlier.append(self.match)
            record = Record(state)
            record.names = self.record.names[: state.game.players]
            self.match = self._with_same_bots(record)
            self.privacy.lock()
        self.is_paused = self.record.node.next is not None

    def _with_same_bots(self, record: Record) -> Match:
        seats = range(record.state.game.players)
        return seated(record, {seat: bot for seat, bot in self.match.bots.items() if seat in seats})

    # New games

    def on_open_new(self) -> None:
        panel = new_game.panel_data(self.match, self._screen.words)
        self._screen.dialog = {"name": "new", "hasEarlier": bool(self._earlier), **panel}

    def on_new(
        self, options: dict[str, Any], seats: list[str], seed: Any, names: Sequence[str] = ()
    ) -> None:
        match, seed = new_game.start_match(self.match, options, seats, seed)
        match.record.names = typed_names(names, match.record.start.game.players, self._screen.words)
        self.switch_to(match, self._screen.words("board:started", seed=str(seed)))
        self.is_paused = False
        self.edits += not match.people  # no person will move in it, and it is to be kept

    def on_earlier_game(self) -> None:
        self.switch_to(self._earlier.pop(), self._screen.words("board:back"))
        self._earlier.insert(0, self._earlier.pop())  # so that each comes round in turn

    # Seats

    def on_open_seats(self) -> None:
        seats = range(self.record.state.game.players)
        menus = [seat_data(self.match, seat, self._screen.words) for seat in seats]
        self._screen.dialog = {"name": "seats", "seats": menus}

    def on_seats(self, seats: list[str], names: Sequence[str] | None = None) -> None:
        if names is not None:
            self.record.names = typed_names(names, len(seats), self._screen.words)
        if seats != self.record.seats:  # a mere new name does not stop the game
            match = seated(self.record, bots_of(seats, self.match.bots))
            self.privacy.reseat(self.match, match)
            self.match, self.is_paused = match, True
            self._screen.task = None  # the bot that is thinking may have left
        self.edits += bool(self.record.root.children)
        self._screen.tell("done", self._screen.words("board:seated"))

    def _as_seated(self, record: Record) -> Match:
        """Where a record does not say, no bot may spoil a game that could be between people."""
        if record.seats:
            return Match(record, bots_of(record.seats, self._given_bots))
        is_over = record.root.line()[-1].state.to_move is None
        is_alike = record.start.game.players == self.record.start.game.players
        if not record.root.children or (is_over and is_alike):
            return self._with_same_bots(record)
        return seated(record, {})

    # Saving and loading

    def content(self, suffix: str) -> bytes:
        return json_bytes(self.record.to_data())

    def load(self, data: dict[str, Any], file: str) -> None:
        has_fixed_seats = len(player_counts(self.record.state.game)) == 1
        is_position = "format" not in data and (has_fixed_seats or bool(field_of(data, "players")))
        try:
            record = Record(self._position(data)) if is_position else Record.from_data(data)
        except BrokenRecord as broken:
            self._offer_part(self._as_seated(broken.record), file, broken)
            return
        words, is_unknown = self._screen.words, not record.seats and self.match.bots
        match, news = self._as_seated(record), words("board:loaded", file=file)
        if is_unknown and not match.bots:
            self.switch_to(
                match, words("board:loaded-unseated", file=file), {"action": "open_seats"}
            )
        else:
            self.switch_to(match, news)

    def _position(self, position: dict[str, Any]) -> State:
        """A position does not name its game, so it is taken for one of the game on the board."""
        game = self.record.state.game
        with inside(f"as a position of {game.name}"):
            return game.seated_for(position).position(position)

    def _offer_part(self, match: Match, file: str, broken: BrokenRecord) -> None:
        self._salvaged = match, file
        self._screen.tell("problem", f"{file}: {broken}", {"action": "salvage"})

    def on_salvage(self) -> None:
        if self._salvaged:
            (match, file), self._salvaged = self._salvaged, None
            self.switch_to(match, self._screen.words("board:salvaged", file=file))

    # Keeping and resuming

    @property
    def is_untouched(self) -> bool:
        return not (self.edits or self._earlier)

    def snapshot(self) -> Snapshot:
        record = self.record
        kind = "finished" if record.node.line()[-1].state.to_move is None else "unfinished"
        return Snapshot(record.state.game.name, kind, "+".join(record.seats), record.to_data())

    def to_offer(self, own: KeptFile | None, others: Iterator[KeptFile]) -> KeptFile | None:
        """This board's latest game or, if it has none, the latest from the same start."""
        own = own or next(filter(self._starts_alike, others), None)
        return own if own and (own.name.kind == "unfinished" or "vote" in own.data) else None

    def _starts_alike(self, kept: KeptFile) -> bool:
        start = json.loads(json.dumps(self.record.start.to_position()))
        return self._has_these_components(kept) and kept.data.get("start") == start

    def _has_these_components(self, kept: KeptFile) -> bool:
        """A game from a file or a typed tree has its whole text as its components."""
        components = self.record.start.game.components.model_dump(mode="json")
        return bool(kept.data.get("components", {}) == components)

    def describe(self, kept: KeptFile) -> str:
        words, place = self._screen.words, kept.data.get("current")
        number = place.get("after") if isinstance(place, dict) else None
        text = words(
            "kept:game-over" if kept.name.kind == "finished" else "kept:game",
            players=seating_text(kept.name.seats.split("+"), words),
            number=str(number or 0),
        )
        return text if self._has_these_components(kept) else f"{text} · {words('kept:other')}"

    def resume(self, kept: KeptFile) -> bool:
        data = {"seats": kept.name.seats.split("+")} | kept.data  # version 1 had them in the name
        try:
            match = self._as_seated(Record.from_data(data))
        except BrokenRecord as broken:  # the game's author may have changed its rules
            self._offer_part(self._as_seated(broken.record), kept.name.file, broken)
            return False
        self.switch_to(match, self._screen.words("kept:resumed"))
        self.is_paused = match.record.node.next is not None
        return True
