"""What a game says about practising its rules. The answers come from playing it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias

from toolkit.language.messages import Messages
from toolkit.model.events import Event
from toolkit.model.game import Game, State
from toolkit.model.logic import Facts


class Episode(NamedTuple, Generic[Facts]):
    """One move of seeded play, and what the rules said of it."""

    game: Game[Facts]
    before: Facts
    move: str
    after: Facts
    events: list[Event]

    def told(self, rule: str, *sentences: str) -> Event | None:
        """The rule's first event or, if some sentences are named, its first with one of them."""
        own = (event for event in self.events if event.rule == rule)
        return next((event for event in own if event.sentence in sentences or not sentences), None)


def episode_of(state: State, move: str) -> Episode[Any]:
    return Episode(state.game, state.facts, move, state.play(move).facts, state.explain(move))


class Quiz(NamedTuple):
    """A question about the position before an episode's move. Every secret is on show there.

    Its words are the message `ask:<question>`, which must say what it needs of the move.
    """

    question: str
    values: Mapping[str, Any]  # for its words
    answer: int | str  # from an event or a score sheet, and never worked out anew
    mistakes: Sequence[int | str]  # what people answer who have the rule wrong, the likeliest first
    option: str = ""  # `answer:<this>` words an answer as `$answer`. By default it is as it is.
    place: Callable[[Any], str] | None = None  # where in the picture an answer can be given
    point_at: Sequence[str] = ()
    plays: bool = True  # once it is answered, the move is made
    reasons: Sequence[Event] = ()  # that explain the answer; by default the rule's own events
    then: Sequence[str] = ()  # the moves that follow it, if it takes them to show the answer
    among: Sequence[int] = ()  # the numbers that may be offered, if not any


Asker: TypeAlias = Callable[[Episode[Any]], Quiz | None]  # None if the episode is no good for it
# Whether some moves, as one episode, do what was asked about a rule. None while they still might.
Goal: TypeAlias = Callable[[str, Episode[Any]], bool | None]


def tells(*sentences: str) -> Goal:
    """The mover's own moves must bring about one of these sentences of the rule."""

    def goal(rule: str, episode: Episode[Any]) -> bool | None:
        seat = episode.game.to_move(episode.before)
        own = (each for each in episode.events if each.values.get("seat", seat) == seat)
        return any(each.rule == rule and each.sentence in sentences for each in own) or None

    return goal


class Syllabus:
    """Which rules can be asked about, and in which of three ways. A rule may have several."""

    basics: Sequence[str] = ()  # about ten, which are enough to start playing
    quizzes: Mapping[str, Sequence[Asker]] = {}  # "How much?" or "Where?"
    # "May this move be made?" For each `kind_of` move, the rules that may refuse it.
    refusals: Mapping[str, Sequence[str]] = {}
    # "Find a move that does this", which is the message `find:<rule, with hyphens for dots>`.
    finds: Mapping[str, Goal] = {}

    def start(self, game: Game[Any], rule: str, rng: Random) -> State:
        """A game in which a rule is likely to come up."""
        return game.new(rng.getrandbits(32))

    def choose(self, state: State, rule: str, rng: Random) -> str:
        """A player's move in that game. Each kind is as likely, so that rare ones get a turn."""
        return rng.choice(rng.choice(list(self.by_kind(state.moves()).values())))

    def suits_finding(self, state: State, rule: str) -> bool:
        """Whether to search here for a "Find a move". A wide turn takes too long."""
        return True

    def kind_of(self, move: str) -> str:
        return move.partition(" ")[0]

    def by_kind(self, moves: Iterable[str]) -> dict[str, list[str]]:
        found = defaultdict(list)
        for move in moves:
            found[self.kind_of(move)].append(move)
        return found

    def attempt(self, state: State, move: str, words: Messages) -> str | None:
        """Words for "May P1 ...?", alike for legal and illegal moves. None if nobody would try."""
        return words("practice:any-move", move=move)


class HasPractice:
    """Its rules can be practised in more ways than those that suit any game."""

    syllabus: ClassVar[Syllabus]


def score_quiz(episode: Episode[Any], rule: str, seat: int, *mistakes: int) -> Quiz | None:
    """What a seat has for one line of the score sheet. Nothing is asked while that is 0."""
    game, facts = episode.game, episode.before
    if not (points := game.score_sheet(facts, seat).get(rule)):
        return None
    return Quiz("score", {"seat": seat}, points, mistakes, plays=False)
