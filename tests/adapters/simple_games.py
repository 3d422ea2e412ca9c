"""Games as their authors would write them. None is registered here."""

from typing import NamedTuple

import toolkit as tk


class Nim(tk.SimpleGame):
    """Take the last stone."""

    name = "nim"
    rules = {"take": "Take one or two stones.", "score.last": "The last stone scores 1."}
    all_moves = ["take 1", "take 2"]
    start = (4, 0)  # stones, and whose turn it is

    def to_move(self, position):
        return position[1] if position[0] else None

    def moves(self, position):
        return self.all_moves[: position[0]]

    def play(self, position, move):
        return position[0] - int(move[-1]), 1 - position[1]

    def scores(self, position):
        return [int(position == (0, 1 - seat)) for seat in (0, 1)]


def nim_with(**changes):
    return type("Nim", (Nim,), changes)


class Guess(NamedTuple):
    coin: str = ""
    guess: str = ""


class Coin(tk.SimpleGame):
    """A bent coin is tossed for P1 to see, and P2 guesses. It has no words but its rules."""

    name = "coin"
    rules = {"guess": "Guess the coin.", "score.right": "A right guess scores 1."}
    all_moves = ["heads", "tails", "say heads", "say tails"]
    start = Guess()

    def to_move(self, position):
        return tk.CHANCE if not position.coin else None if position.guess else 1

    def odds(self, position):
        return {"heads": 3, "tails": 1}

    def moves(self, position):
        return ["say heads", "say tails"]

    def play(self, position, move):
        return Guess(position.coin, move[4:]) if position.coin else Guess(move)

    def scores(self, position):
        return [0, int(position.guess == position.coin != "")]

    def view(self, position, seat):
        return position if seat == 0 or position.guess or not position.coin else Guess("?")

    def sample(self, view, seat, rng):
        return Guess(rng.choices(["heads", "tails"], [3, 1])[0]) if view.coin == "?" else view

    def seen_by(self, position):
        return None if position.coin else [0]


class Climb(tk.SimpleGame):
    """A game for one, with too many positions to list."""

    name = "climb"
    players = 1
    rules = {"step": "Take twelve steps.", "score.height": "Each step scores its size."}
    all_moves = [f"step {size}" for size in range(60)]
    start = ()

    def to_move(self, steps):
        return 0 if len(steps) < 12 else None

    def moves(self, steps):
        return self.all_moves

    def play(self, steps, move):
        return (*steps, int(move[5:]))

    def scores(self, steps):
        return [sum(steps)]
