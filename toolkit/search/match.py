"""A game in progress: its record, and the bots and chance that move in it unasked."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from random import Random

from toolkit.inputs.arguments import check_seed
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.inputs.failures import place_of
from toolkit.language.players import called
from toolkit.model.errors import IllegalMove
from toolkit.model.game import check_seat, draw_by_odds
from toolkit.model.seats import CHANCE
from toolkit.records.node import Node
from toolkit.records.record import Record
from toolkit.search.bots import Bot, BotLike, as_bot

MOVE_LIMIT = 10_000  # a game may go on for ever


class BotFailed(RuntimeError):
    """A bot raised an error or chose an illegal move. The game is as it was."""


@contextmanager
def blaming_bot(seat: int, who: str = "") -> Iterator[None]:
    """Turn whatever goes wrong inside into BotFailed."""
    who = who or f"{called(seat)}'s bot"
    try:
        yield
    except IllegalMove as refusal:
        raise BotFailed(f"{who} chose an illegal move: {refusal}") from refusal
    except (Exception, SystemExit) as error:
        raise BotFailed(f"{who} failed: {error!r}{place_of(error)}") from error


class Match:
    def __init__(
        self, record: Record, bots: Mapping[int, BotLike] | None = None, seed: int | None = None
    ) -> None:
        self.record = record
        self._taken_over: set[Node] = set()
        self._open_again: set[Node] = set()
        self._rng = Random(check_seed(seed))
        if not isinstance(bots, Mapping | None):
            raise InvalidInput(
                f'bots: expected seats and bots, as in {{1: "greedy"}}; found {bots!r}'
            )
        with inside("bots"):
            self.bots = {seat: self._seated(seat, player) for seat, player in (bots or {}).items()}

    def _seated(self, seat: int, player: BotLike) -> Bot:
        check_seat(self.record.state.game, seat)
        return as_bot(player, self._rng.getrandbits(32) if isinstance(player, str) else None)

    @property
    def people(self) -> list[int]:
        seats = range(self.record.state.game.players)
        return [seat for seat in seats if seat not in self.bots or seat == self._lent_seat]

    def take_over(self) -> None:
        """Let a person play the rest of this turn for the bot that is to move."""
        self._taken_over.add(self.record.node)

    @property
    def _lent_seat(self) -> int | None:
        """The mover's, if a person is playing this turn for its bot."""
        if not self._taken_over:
            return None
        node = self.record.node
        earlier = [] if node.state.at_turn_start else [step.parent for step in node.turn()]
        taken = self._taken_over.intersection([node, *earlier])
        mover = node.state.to_move
        return mover if any(each.state.to_move == mover for each in taken) else None

    @property
    def is_automatic(self) -> bool:
        """Whether the next move is chance's or a bot's."""
        mover = self.record.state.to_move
        return mover == CHANCE or (mover in self.bots and mover != self._lent_seat)

    def choose_anew(self, seats: Collection[int]) -> None:
        """The bots in these seats are not bound by the moves of whoever sat there before."""
        nodes = self.record.root.walk() if seats else ()
        self._open_again = {node for node in nodes if node.next and node.state.to_move in seats}

    @property
    def standing_move(self) -> str | None:
        """A draw or a bot's move, once made, stands.

        So going back neither leaves the line that was played, nor is a way to fish for a card.
        """
        node = self.record.node
        return node.next.move if node.next and node not in self._open_again else None

    def play_for_bot(self, move: str) -> None:
        node = self.record.node
        self.record.play(move)
        self._open_again.discard(node)

    def step(self) -> None:
        """Make the next move for chance or for a bot."""
        state = self.record.state
        seat = state.to_move
        assert seat is not None
        if move := self.standing_move:
            self.record.play(move)
        elif seat == CHANCE:
            self.record.play(draw_by_odds(state, self._rng))
        else:
            with blaming_bot(seat):
                self.play_for_bot(self.bots[seat].choose(state.view(seat)))

    def catch_up(self) -> None:
        """Let chance and the bots move until a person has to, or up to the move limit."""
        for _ in range(MOVE_LIMIT):
            if not self.is_automatic:
                return
            self.step()

    def undo(self) -> None:
        """Go back to the last choice that a person made. With bots alone, go back one move."""
        self.record.undo()
        while self.people and self.is_automatic and self.record.node.parent:
            self.record.undo()

    def redo(self) -> None:
        """The opposite of `undo`."""
        self.record.redo()
        while self.people and self.is_automatic and self.record.node.next:
            self.record.redo()
