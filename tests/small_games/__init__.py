"""Small games whose answers are known from Gambit, from value iteration or from a textbook."""

from pathlib import Path
from typing import NamedTuple

import toolkit as tk

FOLDER = Path(__file__).parent
SIGNS = ["rock", "paper", "scissors"]


def small(name):
    return tk.load(FOLDER / name)


def after(game, moves):
    state = game.new()
    for move in filter(None, moves.split(", ")):
        state = state.play(move)
    return state


class Hands(NamedTuple):
    first: str = ""
    second: str = ""


def rock_paper_scissors(replays_ties=False, win_with_rock=1):
    class RockPaperScissors(tk.SimpleGame):
        name = "rock-paper-scissors"
        rules = {
            "show": "Both show a sign at once.",
            "score.win": "Each sign beats the one before.",
        }
        all_moves = SIGNS
        start = Hands()

        def to_move(self, hands):
            return None if hands.second else int(bool(hands.first))

        def moves(self, hands):
            return SIGNS

        def play(self, hands, move):
            if replays_ties and move == hands.first:
                return Hands()
            return Hands(hands.first, move) if hands.first else Hands(move)

        def scores(self, hands):
            if not hands.second:
                return [0, 0]
            lead = (SIGNS.index(hands.first) - SIGNS.index(hands.second)) % 3
            return [(lead == 1) * (win_with_rock if hands.first == "rock" else 1), int(lead == 2)]

        def view(self, hands, seat):
            return Hands("?") if hands.first and not hands.second and seat != 0 else hands

        def sample(self, view, seat, rng):
            return Hands(rng.choice(SIGNS)) if view.first == "?" else view

        def seen_by(self, hands):
            return None if hands.first else [0]

    tk.register(RockPaperScissors)
    return tk.load(RockPaperScissors.name)
