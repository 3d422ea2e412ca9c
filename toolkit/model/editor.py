"""An editor: a game for one, whose moves set up a position of a real game.

A game's editor lists every change that its current page offers, each with the table that
would result. Legal moves, previews and the names of the controls all come from that list.
"""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from toolkit.drawing.controls import HEIGHT, WIDTH, Controls, Tabs
from toolkit.drawing.svg import Canvas
from toolkit.language.formatting import seat_name
from toolkit.language.messages import Messages
from toolkit.model.abilities import ShowsScore, score_places
from toolkit.model.errors import ImpossiblePosition
from toolkit.model.events import Event, Narrator
from toolkit.model.game import Game
from toolkit.model.tuples import without

Table = TypeVar("Table", bound=Hashable)
Item = TypeVar("Item")


class Draft(NamedTuple, Generic[Table]):
    """A position in the making, and how the editor's controls stand."""

    table: Table  # the real game's facts, unchecked and without the piles
    page: str
    seat: int  # whose things a seat's page shows
    tool: str
    laid_down: tuple[str, ...] = ()  # the tools last used on other pages


class Change(NamedTuple, Generic[Table]):
    move: str
    table: Table
    event: Event


class HasEditor:
    """The ability to set up any position between turns by clicking."""

    @abstractmethod
    def editor(self) -> Game[Any]:
        """A game for one, whose moves do that."""


class HasWorkshop:
    """The ability to build anything, legal or not, and see it scored."""

    @abstractmethod
    def workshop(self) -> Game[Any]:
        """A game for one, whose moves do that."""


class Editor(ShowsScore, Game[Draft[Table]]):
    """Every editor has the moves `page cards`, `seat P2` and `tool blue`, which change nothing."""

    offered_options = ()  # they are the real game's
    tabs: ClassVar[tuple[str, ...]]  # the pages with a tab of their own; the first is open at first
    seat_pages: ClassVar[tuple[str, ...]]  # the pages that are about one seat

    def __init__(self, game: Game[Table]) -> None:
        self.game = game
        self._options = dict(game.options)
        self.players = game.players
        self.components = game.components
        self.rules = game.rules
        # After each click, a widget tries every move of the same draft.
        self._outcomes = lru_cache(maxsize=8)(self._list_outcomes)

    def with_options(self, options: Mapping[str, Any]) -> Self:
        return type(self)(self.game.with_options(options))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.game,)

    # What each game's editor writes for itself

    @abstractmethod
    def read_table(self, position: Mapping[str, Any]) -> Table:
        """A position that is well formed, but need not be possible."""

    @abstractmethod
    def with_piles(self, table: Table) -> Table:
        """The table with whatever is left of the box in its piles."""

    @abstractmethod
    def tools(self, page: str, in_hand: str) -> Mapping[str, Event]:
        """The tools of a page, each with what is said on picking it up."""

    @abstractmethod
    def changes(self, draft: Draft[Table]) -> Iterator[Change[Table]]:
        """What each control on the draft's page does. One that changes nothing is switched off."""

    @abstractmethod
    def details(self, table: Table, words: Messages) -> Iterator[str]:
        """Lines of plain text for what can be set, but the game's own description leaves out."""

    @abstractmethod
    def draw_page(self, draft: Draft[Table], controls: Controls) -> None: ...

    # The rest is the same in every editor

    def says(self, sentence: str, /, *places: str, **values: Any) -> Event:
        return Event(self.name, "editor", sentence, values, places)

    def start(self, rng: Random) -> Draft[Table]:
        return self.from_position(self.game.to_position(self.game.start(rng)))

    def to_move(self, facts: Draft[Table]) -> int:
        return 0

    def at_turn_start(self, facts: Draft[Table]) -> bool:
        return True

    def all_moves(self) -> Iterator[str]:
        start = self.start(Random(0))
        moves: dict[str, object] = {}
        for page in dict.fromkeys(self.tabs + self.seat_pages):
            for tool in self.tools(page, "") or [""]:
                for seat in range(self.players if page in self.seat_pages else 1):
                    moves |= self._list_outcomes(Draft(start.table, page, seat, tool))
        yield from moves

    def moves(self, facts: Draft[Table]) -> list[str]:
        outcomes = self._outcomes(facts).items()
        return [move for move, (after, event) in outcomes if event.routine or after != facts]

    def play(self, facts: Draft[Table], move: str, tell: Narrator | None) -> Draft[Table]:
        after, event = self._outcomes(facts)[move]
        if tell:
            tell.events.append(event)
        return after

    def _list_outcomes(self, draft: Draft[Table]) -> dict[str, tuple[Draft[Table], Event]]:
        picks = {
            f"page {page}": (self._opened(draft, page), self.says(f"page-{page}"))
            for page in self.tabs
        }
        seat_page = draft.page if draft.page in self.seat_pages else self.seat_pages[0]
        for seat in range(self.players):
            after = self._opened(draft, seat_page)._replace(seat=seat)
            picks[f"seat {seat_name(seat)}"] = after, self.says("seat", seat=seat)
        for tool, event in self.tools(draft.page, draft.tool).items():
            picks[f"tool {tool}"] = draft._replace(tool=tool), event
        routine = {
            move: (after, replace(event, routine=True)) for move, (after, event) in picks.items()
        }
        return routine | {
            move: (draft._replace(table=table), event) for move, table, event in self.changes(draft)
        }

    def _opened(self, draft: Draft[Table], page: str) -> Draft[Table]:
        """The tool stays in hand, unless the page has others. Then it is the last used of those."""
        tools = self.tools(page, draft.tool)
        if draft.tool in tools or not tools:
            return draft._replace(page=page)
        tool = next(each for each in (*draft.laid_down, *tools) if each in tools)
        others = tuple(each for each in (draft.tool, *draft.laid_down) if each and each != tool)
        return draft._replace(page=page, tool=tool, laid_down=others)

    def refusal(self, facts: Draft[Table], move: str, tell: Narrator) -> Event:
        return tell("editor", "no-change" if move in self._outcomes(facts) else "elsewhere")

    def prompt(self, facts: Draft[Table], tell: Narrator) -> Event:
        return tell("editor", f"prompt-{facts.page}", seat=facts.seat)

    def score_sheet(self, facts: Draft[Table], seat: int) -> dict[str, int]:
        return self.game.score_sheet(facts.table, seat)

    def score_places(self, seat: int, rule: str) -> list[str]:
        return score_places(self.game, seat, rule)

    def from_position(self, position: Mapping[str, Any]) -> Draft[Table]:
        table = self.read_table(position)
        if not self.game.at_turn_start(table):
            complaint = "stage: this position is in mid-turn, and the editor works between turns"
            raise ImpossiblePosition(complaint, self.says("mid-turn"))
        if self.game.to_move(table) is None:
            complaint = "stage: this game is over, and the editor needs one that goes on"
            raise ImpossiblePosition(complaint, self.says("over"))
        return self._opened(Draft(table, "", 0, ""), self.tabs[0])

    def to_position(self, facts: Draft[Table]) -> dict[str, Any]:
        return self.game.to_position(facts.table)

    def text(self, facts: Draft[Table], words: Messages) -> str:
        board = self.game.text(self.with_piles(facts.table), words)
        return "\n".join([board, *self.details(facts.table, words)])

    def draw(self, facts: Draft[Table], canvas: Canvas) -> None:
        """A still picture is the game's own board."""
        draft = facts._replace(table=self.with_piles(facts.table))
        if not canvas.is_live:
            self.game.draw(draft.table, canvas)
            return
        canvas.width, canvas.height = WIDTH, HEIGHT
        outcomes = self._outcomes(facts)

        def sentence_of(move: str) -> str:
            return outcomes[move][1].text(canvas.words.lang) if move in outcomes else ""

        seat = facts.seat if facts.page in self.seat_pages else None
        self.draw_page(
            draft, Controls(canvas, sentence_of, Tabs(self.tabs, facts.page, self.players, seat))
        )


def number_steps(
    what: str, number: int, steps: Iterable[int] = (-1, 1), most: int | None = None
) -> Iterator[tuple[str, int]]:
    """The moves of a stepper, each with the number that it leads to.

    >>> list(number_steps("virtue", 6, most=6))
    [('virtue -1', 5), ('virtue +1', 6)]
    """
    for step in steps:
        after = max(0, number + step)
        yield f"{what} {step:+}", after if most is None else min(after, most)


def pile_steps(
    what: str, pile: tuple[Item, ...], box: Sequence[Item]
) -> Iterator[tuple[str, Item, tuple[Item, ...]]]:
    """The moves of a row of counters, each with its kind of piece and the pile that it leads to.

    >>> list(pile_steps("tea", (5,), box=(5, 5)))
    [('tea 5 -1', 5, ()), ('tea 5 +1', 5, (5, 5))]
    """
    for kind in dict.fromkeys((*box, *pile)):
        yield f"{what} {kind} -1", kind, without(pile, kind) if kind in pile else pile
        yield f"{what} {kind} +1", kind, (*pile, kind)
