"""Who may come in, and as what. `docs/live-class.md` has these limits in a table."""

import secrets
import time
from collections import defaultdict
from typing import Literal, NamedTuple

from toolkit.inputs.errors import InvalidInput
from toolkit.inputs.limits import LONGEST_PLAYER
from toolkit.inputs.normalise import plain
from toolkit.language.players import checked_names
from toolkit.teaching.live.live_class import LiveClass, is_same
from toolkit.teaching.live.pupils import Pupil

MOST_VISITORS = 150  # a Mac lets a process have 256 open files
MOST_WRONG_CODES = 10  # from one address, in a minute
CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that looks like another
CODE_LENGTH = 6
MOST_SEATS = 9

Role = Literal["teacher", "pupil", "guest"]


class Refusal(Exception):
    """`reason` names a message, and `needs` what the visitor is to type."""

    def __init__(self, reason: str, *needs: str, **values: object) -> None:
        self.reason, self.needs, self.values = reason, needs, values


class Knock(NamedTuple):
    """What a page that comes says of itself, and where it comes from."""

    ip: str
    is_local: bool  # it is on this machine, and calls it by a local name
    secret: str = ""
    key: str = ""
    code: str = ""
    name: str = ""


class Gate:
    """With no `code`, only this machine gets in, and whoever is at it is the teacher."""

    def __init__(self, code: str | None) -> None:
        self.code = code
        self.secret = secrets.token_urlsafe(24)
        self._ticket: str | None = None
        self._wrong: dict[str, list[float]] = defaultdict(list)  # their times, by address

    def new_ticket(self) -> str:
        """It works once, so it is of no use to those who see it on the projector."""
        self._ticket = secrets.token_urlsafe(18)
        return self._ticket

    def take_ticket(self, ticket: str) -> bool:
        is_good = self._ticket is not None and is_same(self._ticket, ticket)
        self._ticket = None if is_good else self._ticket
        return is_good

    def admit(self, knock: Knock, live: LiveClass | None, visitors: int) -> Pupil | Role:
        """Raises Refusal."""
        if is_same(self.secret, knock.secret):
            return "teacher"
        if live and (pupil := live.by_key(knock.key)):
            return pupil
        if self.code is None and not knock.is_local:
            raise Refusal("closed")
        if max(visitors, len(live.pupils) if live else 0) >= MOST_VISITORS:
            raise Refusal("full", most=MOST_VISITORS)
        if self.code is None:
            return "teacher"
        self._check_code(self.code, knock, ("code", "name") if live else ("code",))
        if live is None:
            return "guest"
        if live.state.is_locked:
            raise Refusal("locked")
        return live.join(_free_name(knock.name, live))

    def _check_code(self, code: str, knock: Knock, needs: tuple[str, ...]) -> None:
        if not knock.code:
            raise Refusal("ask-code", *needs)
        now = time.monotonic()
        wrong = self._wrong[knock.ip] = [each for each in self._wrong[knock.ip] if now - each < 60]
        if len(wrong) >= MOST_WRONG_CODES:
            raise Refusal("wrong-codes", *needs)
        if not is_same(_as_typed(code), _as_typed(knock.code)):
            wrong.append(now)
            raise Refusal("wrong-code", *needs)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def _as_typed(code: str) -> str:
    return plain(code).replace(" ", "")


def _free_name(typed: str, live: LiveClass) -> str:
    """It must do as a player's name in any seat, so "P2" will not."""
    try:
        (name, *_) = checked_names([typed], MOST_SEATS) or [""]
        checked_names(["", typed], MOST_SEATS)
    except InvalidInput:
        raise Refusal("bad-name", "name", most=LONGEST_PLAYER) from None
    if not name:
        raise Refusal("ask-name", "name")
    if live.has_name(name):
        raise Refusal("name-taken", "name")
    return name
