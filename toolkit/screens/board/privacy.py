"""Whose secrets a board may show, when several people share one device."""

from typing import Any

from toolkit.language.messages import Messages
from toolkit.model.abilities import needs_secrets
from toolkit.model.seats import ALL_SEEING
from toolkit.records.node import Node
from toolkit.search.match import Match


class Privacy:
    def __init__(self, sees_all: bool) -> None:
        self.sees_all = sees_all
        self.remembers = False  # it shows what everyone has seen, but now lies face down
        self._holder: int | None = None  # the seat that has asked to see its secrets
        self._is_awaited = False  # the only person, while someone else may have the device

    def begin(self, match: Match) -> None:
        """What was shown in one game would spoil the next, unless it is only for watching."""
        self.lock()
        self._is_awaited = False
        self.sees_all &= not match.people
        self.remembers &= len(match.people) < 2

    def reseat(self, old: Match, new: Match) -> None:
        """The same game goes on, so whoever has the device must not get another's secrets."""
        shown = self.viewer(old)
        self.begin(new)
        if len(new.people) == 1 and new.record.state.game.has_secrets:
            self._is_awaited = shown not in (*new.people, ALL_SEEING)

    def unlock(self, node: Node) -> None:
        self._holder, self._is_awaited = node.state.to_move, False

    def lock(self) -> None:
        self._holder = None

    def move_on(self, node: Node) -> None:
        """Secrets stay up only while their seat goes on moving, with nothing for all to watch."""
        if node.state.to_move != self._holder or node.scenes:
            self.lock()

    def viewer(self, match: Match) -> int | None:
        state = match.record.state
        if self.sees_all:
            return ALL_SEEING
        if len(match.people) == 1:
            return None if self._is_awaited else match.people[0]
        may_look = state.to_move == self._holder or not state.game.has_secrets
        return state.to_move if may_look and state.to_move in match.people else None

    def is_shared(self, match: Match) -> bool:
        """Whether the mover is one of several people, who must keep secrets from each other."""
        state = match.record.state
        is_hot_seat = len(match.people) > 1 and state.to_move in match.people
        return is_hot_seat and state.game.has_secrets and not self.sees_all

    def needs_curtain(self, match: Match) -> bool:
        if len(match.people) == 1:
            return self.viewer(match) is None
        is_locked = self.is_shared(match) and self.viewer(match) is None
        state = match.record.state
        return is_locked and needs_secrets(state.game, state.facts)

    def controls(self, match: Match, words: Messages) -> dict[str, Any]:
        """The curtain, or else a button that shows or hides the mover's secrets, for the page."""
        seat = match.people[0] if len(match.people) == 1 else match.record.state.to_move
        if self.needs_curtain(match):
            text, button = (
                words("board:pass-device", seat=seat),
                words("board:lift-curtain", seat=seat),
            )
            return {"curtain": {"text": text, "button": button}}
        if not self.is_shared(match):
            return {}
        action = "peek" if self.viewer(match) is None else "hide"
        return {"peek": {"action": action, "label": words(f"board:{action}", seat=seat)}}
