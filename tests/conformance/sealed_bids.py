"""A tiny game with what the ring game lacks: secret, simultaneous choices and an interruption.

Each seat seals a bid of 1 or 2. Chance then tosses for a prize, and the last seat may object
out of turn. Unless it does, the bids are opened, and a highest bid that is alone wins the prize.
"""

from fractions import Fraction
from typing import NamedTuple

from toolkit.drawing.svg import text
from toolkit.model.abilities import (
    CountsPieces,
    HasSecrets,
)
from toolkit.model.game import Game
from toolkit.model.options import Choice
from toolkit.model.seats import CHANCE

WORDS = """
game =
    .title = Sealed bids
    .about = A game for tests.
section =
    .all = Rules
bid = Seal a bid.
    .title = Bid
    .prompt = { SEAT($seat) }: bid.
    .own = You bid { $value }.
    .sealed = { SEAT($seat) } has bid.
prize = Toss for the prize, then let the last seat object.
    .title = Prize
    .prompt = The prize is next.
    .said = Then: { $move }.
score_prize = The prize.
    .title = Prize
score_winner = The highest score wins.
    .title = Winner
core_phase =
    .early = Not now.
"""
RULES = '[all]\nbid = "text"\nprize = "text"\n"score.prize" = "text"\n"score.winner" = "text"\n'

HIDDEN = 0


class Facts(NamedTuple):
    bids: tuple = ()
    prize: int = 0
    answer: str = ""


class SealedBids(HasSecrets, CountsPieces, Game):
    name = "sealed-bids"
    offered_options = (Choice("players", "bid", (2, 3)),)

    def start(self, rng):
        return Facts()

    def to_move(self, facts):
        if len(facts.bids) < self.players:
            return len(facts.bids)
        return CHANCE if not facts.prize else None if facts.answer else self.players - 1

    def at_turn_start(self, facts):
        return not facts.bids or bool(facts.answer)

    def all_moves(self):
        return ["bid 1", "bid 2", "toss 1", "toss 3", "allow", "object"]

    def moves(self, facts):
        stage = (len(facts.bids) == self.players) + bool(facts.prize) + bool(facts.answer)
        return self.all_moves()[2 * stage : 2 * stage + 2]

    def odds(self, facts):
        return {"toss 1": Fraction(2, 3), "toss 3": Fraction(1, 3)}

    def play(self, facts, move, tell):
        verb, _, value = move.partition(" ")
        if verb == "bid":
            if tell:
                tell("bid", "own", audience=(len(facts.bids),), value=int(value))
                tell("bid", "sealed", seat=len(facts.bids))
            return facts._replace(bids=(*facts.bids, int(value)))
        if tell:
            tell("prize", "said", move=move, reveals=verb == "allow")
        return facts._replace(prize=int(value)) if value else facts._replace(answer=verb)

    def refusal(self, facts, move, tell):
        return tell("core.phase", "early")

    def prompt(self, facts, tell):
        return tell(
            "bid" if len(facts.bids) < self.players else "prize", "prompt", seat=len(facts.bids)
        )

    def score_sheet(self, facts, seat):
        bids = facts.bids
        wins = facts.answer == "allow" and bids[seat] == max(bids) and bids.count(max(bids)) == 1
        return {"score.prize": facts.prize if wins else 0}

    def view(self, facts, seat):
        if facts.answer == "allow":
            return facts
        return facts._replace(
            bids=tuple(bid if at == seat else HIDDEN for at, bid in enumerate(facts.bids))
        )

    def seen_by(self, facts):
        return None if self.to_move(facts) == CHANCE else [self.to_move(facts)]

    def sample(self, view, seat, rng):
        return view._replace(bids=tuple(bid or rng.choice((1, 2)) for bid in view.bids))

    def from_position(self, position):
        return Facts(tuple(position["bids"]), position["prize"], position["answer"])

    def to_position(self, facts):
        return facts._asdict() | {"bids": list(facts.bids)}

    def text(self, facts, words):
        return str(facts)

    def draw(self, facts, canvas):
        canvas.width = canvas.height = 100
        for move in self.all_moves():
            with canvas.place(move, move=move):
                canvas.add(text(move, 0, 0, 10))

    def census(self, facts):
        return {}
