"""One hand of Kuhn poker, and what can be read off it."""

from typing import NamedTuple

CARDS = "JQK"  # from low to high


class Hand(NamedTuple):
    cards: str = ""  # P1's and then P2's, as far as they are dealt
    bets: tuple[str, ...] = ()  # the players' moves so far

    @property
    def is_dealt(self) -> bool:
        return len(self.cards) == 2

    @property
    def bettor(self) -> int:
        """The seat whose turn it is to bet."""
        return len(self.bets) % 2

    @property
    def is_showdown(self) -> bool:
        return "call" in self.bets or self.bets == ("check", "check")

    @property
    def winner(self) -> int | None:
        if "fold" in self.bets:
            return self.bettor  # the one after the seat that folded
        if self.is_showdown:
            return 0 if CARDS.index(self.cards[0]) > CARDS.index(self.cards[1]) else 1
        return None

    def stake(self, seat: int) -> int:
        """The chips that a seat has put in the pot: the ante, and any bet or call."""
        return 1 + sum(move in ("bet", "call") for move in self.bets[seat::2])
