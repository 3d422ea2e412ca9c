"""What the rules say about a move: an effect, a refusal, or what to do next."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, NamedTuple

from toolkit.language.messages import messages_for
from toolkit.model.seats import ALL_SEEING


@dataclass(frozen=True)
class Event:
    """One sentence from one rule, kept as data until somebody reads it."""

    game: str
    rule: str
    sentence: str  # which of the rule's sentences in the catalogue
    values: Mapping[str, Any] = field(default_factory=dict)
    places: tuple[str, ...] = ()  # what to point at in the picture
    goes_to: str | None = None  # where pieces end up that it takes off the board
    see: tuple[str, ...] = ()  # other rules that help to understand it
    audience: tuple[int | None, ...] | None = None  # who may know it; by default everyone
    reveals: bool = False  # it tells the mover a secret, so a preview stops before it
    routine: bool = False  # the log has it, but a summary of the turn leaves it out

    def text(self, lang: str = "en") -> str:
        return messages_for(self.game, lang)(f"{self.rule}:{self.sentence}", **self.values)

    def is_known_to(self, seat: int | None) -> bool:
        """Whether a seat may hear of it. None is a spectator, who knows no secrets."""
        return self.audience is None or seat in self.audience or seat == ALL_SEEING

    def __repr__(self) -> str:
        return f"<{self.rule}: {self.text()}>"


def foreseeable(events: Iterable[Event], seat: int | None) -> list[Event]:
    """Those of a move's events that a seat could tell of before the move is made."""
    known = (event for event in events if event.is_known_to(seat))
    return list(takewhile(lambda event: not event.reveals, known))


class Scene(NamedTuple):
    """A moment inside a long move, at which a board pauses."""

    facts: Any
    told: int  # how many of the move's events have happened by now
    caption: Event | None


class Narrator:
    """Collects a move's events. Search passes no narrator, and so pays for no words."""

    def __init__(self, game: str) -> None:
        self._game = game
        self.events: list[Event] = []
        self.scenes: list[Scene] = []

    def __call__(
        self,
        rule: str,
        sentence: str,
        /,
        *places: str,
        goes_to: str | None = None,
        see: tuple[str, ...] = (),
        audience: tuple[int, ...] | None = None,
        reveals: bool = False,
        routine: bool = False,
        **values: Any,
    ) -> Event:
        about = (places, goes_to, see, audience, reveals, routine)
        event = Event(self._game, rule, sentence, values, *about)
        self.events.append(event)
        return event

    def scene(self, facts: Any, caption: Event | None = None) -> None:
        """Mark a moment to be shown. Its facts are only drawn and scored, never played from."""
        self.scenes.append(Scene(facts, len(self.events), caption))

    def aside(self, rule: str, sentence: str, /, *places: str, **values: Any) -> Event:
        """A caption for a scene, too slight for the log."""
        return Event(self._game, rule, sentence, values, places)


class _Silence(Narrator):
    def __bool__(self) -> bool:
        """So that the rules that are used most can ask `if tell`, and skip their arguments."""
        return False

    def __call__(self, *about: Any, **values: Any) -> Event:
        return _NOTHING


_NOTHING = Event("", "", "")
SILENCE = _Silence("")  # a narrator that keeps nothing, for rules too many to ask `if tell`
