"""The games of a board: starting, saving, loading, keeping and resuming them."""

from __future__ import annotations

import json
from typing import Any

from toolkit.catalog.features import player_counts
from toolkit.files.writing import json_bytes
from toolkit.inputs.errors import inside
from toolkit.inputs.names import field_of
from toolkit.model.game import State
from toolkit.records.record import BrokenRecord, Record
from toolkit.records.record_file import history_to_data
from toolkit.screens.autosave import KeepingWidget, Keepsake
from toolkit.screens.board import new_game
from toolkit.screens.board.privacy import Privacy
from toolkit.search.match import Match
from toolkit.storage.kept_work import Found


class MatchWidget(KeepingWidget):
    _kinds = ("unfinished", "finished")

    def __init__(self, match: Match, lang: str, sees_all: bool) -> None:
        self._match = match
        self._given_bots = match.bots
        self._earlier_matches: list[Match] = []
        self._privacy = Privacy(sees_all)
        self._is_paused = False
        self._salvaged: tuple[Match, str] | None = None  # from a broken record, and its file
        super().__init__(lang)

    def _switch_to(self, match: Match, news: str) -> None:
        self._earlier_matches.append(self._match)
        self._match = match
        self._privacy.lock()
        self._is_paused = True
        self._touch()
        self._tell("done", news)

    # New games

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

    # Saving and loading

    def _record_data(self) -> dict[str, Any]:
        return history_to_data(self._match.record.root, self._match.record.node)

    def _content(self, suffix: str) -> bytes:
        return json_bytes(self._record_data())

    def _load(self, data: dict[str, Any], file: str) -> None:
        has_fixed_seats = len(player_counts(self._match.record.state.game)) == 1
        is_position = "format" not in data and (has_fixed_seats or bool(field_of(data, "players")))
        try:
            record = Record(self._read_position(data)) if is_position else Record.from_data(data)
        except BrokenRecord as broken:
            self._offer_part(self._with_same_bots(broken.record), file, broken)
        else:
            self._switch_to(self._with_same_bots(record), self._words("board:loaded", file=file))

    def _with_same_bots(self, record: Record) -> Match:
        seats = range(record.state.game.players)
        return Match(record, {seat: bot for seat, bot in self._match.bots.items() if seat in seats})

    def _read_position(self, position: dict[str, Any]) -> State:
        """A position does not name its game, so it is taken for one of the game on the board."""
        game = self._match.record.state.game
        with inside(f"as a position of {game.name}"):
            return game.seated_for(position).position(position)

    def _offer_part(self, match: Match, file: str, broken: BrokenRecord) -> None:
        self._salvaged = match, file
        self._tell("problem", f"{file}: {broken}", remedy="salvage")

    def _on_salvage(self) -> None:
        if self._salvaged:
            (match, file), self._salvaged = self._salvaged, None
            self._switch_to(match, self._words("board:salvaged", file=file))

    # Keeping and resuming

    def _keepsake(self) -> Keepsake:
        match, record = self._match, self._match.record
        is_over = record.node.line()[-1].state.to_move is None
        kind, seats = "finished" if is_over else "unfinished", new_game.seating(match)
        return Keepsake(match, record.state.game.name, kind, seats, self._record_data())

    def _to_offer(self, found: list[Found]) -> Found | None:
        """This cell's latest game or, in a cell that has none, the latest from the same start."""
        latest = super()._to_offer(found)
        if found and not latest:
            start = json.loads(json.dumps(self._match.record.start.to_position()))
            latest = next((each for each in found if each.data.get("start") == start), None)
        return latest if latest and latest.kept.kind == "unfinished" else None

    def _describe(self, found: Found) -> str:
        place = found.data.get("current")
        number = place.get("after") if isinstance(place, dict) else None
        return self._words(
            "kept:game-over" if found.kept.kind == "finished" else "kept:game",
            players=new_game.seating_text(found.kept.seats, self._words),
            number=str(number or 0),
        )

    def _resume(self, found: Found) -> bool:
        bots = new_game.bots_of(found.kept.seats, self._given_bots)
        try:
            match = Match(Record.from_data(found.data), bots)
        except BrokenRecord as broken:  # the game's author may have changed its rules
            self._offer_part(Match(broken.record, bots), found.kept.file, broken)
            return False
        self._switch_to(match, self._words("kept:resumed"))
        self._privacy.sees_all = False  # whoever is looking now may be any of the players
        self._is_paused = match.record.node.next is not None
        return True
