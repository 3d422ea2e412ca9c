"""The rules of Kuhn poker. Sentences such as "dealt" are in data/kuhn-poker/, by language."""

from collections.abc import Iterator
from random import Random

from toolkit.adapters.simple.base import Saying, SimpleGame
from toolkit.catalog.kuhn_poker import picture
from toolkit.catalog.kuhn_poker.state import CARDS, Hand
from toolkit.drawing.svg import Canvas
from toolkit.files.bundled import DATA
from toolkit.language.formatting import seat_name
from toolkit.model.seats import CHANCE, HIDDEN


class KuhnPoker(SimpleGame[Hand]):
    """Three cards and one bet: the smallest game with a bluff.

    Harold W. Kuhn described this simplified poker in 1950. With best play, P1 loses 1/18 of a
    chip a hand on average.
    """

    name = "kuhn-poker"
    title = "Kuhn poker"
    data_folder = DATA / name
    rules = {
        "deal": "Each player puts 1 chip in the pot, and is dealt one of J, Q and K in secret.",
        "open": "P1 moves first. While nobody has bet, you may check, or bet 1 chip.",
        "answer": "After a bet, you must call with 1 chip, or fold and give up the pot.",
        "showdown": "After a call or two checks, the higher card wins. K beats Q, and Q beats J.",
        "score.chips": "The winner scores the chips that the loser put in. The loser scores 0.",
    }
    all_moves = ("deal J", "deal Q", "deal K", "check", "bet", "call", "fold")
    start = Hand()

    def to_move(self, hand: Hand) -> int | None:
        if not hand.is_dealt:
            return CHANCE
        return hand.bettor if hand.winner is None else None

    def odds(self, hand: Hand) -> dict[str, int]:
        return {f"deal {card}": 1 for card in CARDS if card not in hand.cards}

    def moves(self, hand: Hand) -> list[str]:
        return ["call", "fold"] if "bet" in hand.bets else ["check", "bet"]

    def play(self, hand: Hand, move: str) -> Hand:
        if hand.is_dealt:
            return Hand(hand.cards, (*hand.bets, move))
        return Hand(hand.cards + move.removeprefix("deal "))

    def scores(self, hand: Hand) -> list[int]:
        # A seat plays for its score minus its rival's. Were the loser to score -1 or -2, that
        # margin would be twice the usual pay-off. With 0, it is the chips won or lost.
        winner = hand.winner
        return [hand.stake(1 - seat) if seat == winner else 0 for seat in (0, 1)]

    # Secrets

    def view(self, hand: Hand, seat: int | None) -> Hand:
        if hand.is_showdown:
            return hand
        cards = [card if owner == seat else HIDDEN for owner, card in enumerate(hand.cards)]
        return Hand("".join(cards), hand.bets)

    def sample(self, view: Hand, seat: int | None, rng: Random) -> Hand:
        unseen = [card for card in CARDS if card not in view.cards]
        rng.shuffle(unseen)
        cards = [unseen.pop() if card == HIDDEN else card for card in view.cards]
        return Hand("".join(cards), view.bets)

    def seen_by(self, hand: Hand) -> list[int] | None:
        return None if hand.is_dealt else [len(hand.cards)]

    # Words and pictures

    def prompt(self, hand: Hand) -> Saying:
        if not hand.is_dealt:
            return self.say("deal", "prompt", seat=len(hand.cards))
        return self.say("answer" if "bet" in hand.bets else "open", "prompt", seat=hand.bettor)

    def refusal(self, hand: Hand, move: str) -> Saying:
        is_deal = move.startswith("deal")
        if not hand.is_dealt:
            return self.say("deal", "gone" if is_deal else "first")
        if is_deal:
            return self.say("deal", "done")
        if "bet" in hand.bets:
            return self.say("answer", "due", move, f"stake:{1 - hand.bettor}")
        return self.say("open", "no-bet", move)

    def explain(self, hand: Hand, move: str) -> Iterator[Saying]:
        after = self.play(hand, move)
        if not hand.is_dealt:
            seat = len(hand.cards)
            yield self.say("deal", "dealt", f"card:{seat}", seat=seat, card=after.cards[seat])
            return
        yield self.say("answer" if "bet" in hand.bets else "open", move, seat=hand.bettor)
        if (winner := after.winner) is not None:
            if after.is_showdown:
                high, low = after.cards[winner], after.cards[1 - winner]
                yield self.say("showdown", "shown", seat=winner, high=high, low=low)
            yield self.say("score.chips", "won", seat=winner, chips=after.stake(1 - winner))

    def text(self, hand: Hand) -> str:
        cards = hand.cards.ljust(2, "-")
        seats = [f"{seat_name(seat)}: {cards[seat]} ({hand.stake(seat)})" for seat in (0, 1)]
        return "\n".join([*seats, ", ".join(hand.bets)]).rstrip()

    def draw(self, hand: Hand, canvas: Canvas) -> None:
        picture.draw(hand, canvas)
