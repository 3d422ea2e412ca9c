"""Checks of regret matching, and of learning a payoff table by it."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from toolkit.exercises.answers import Answer, Wrong, is_same
from toolkit.model.game import State

REGRETS = [[1, 1], [3, 1], [2, 0], [2, -1], [0, 0], [-1, -3], [-2, 0, -1], [6, -4, 2]]
# What the row player gets. In none is an even mix right, since learning starts from that.
TABLES = [
    [[1], [0]],
    [[1, 0]],
    [[2, -1], [-1, 1]],
    [[0, -1, 2], [1, 0, -1], [-2, 1, 0]],
    [[4, 0, 3], [1, 2, 5]],
]
ROUNDS = 4000
TOLERATED = 0.1  # what both players together could still gain by changing their mixes


def check_regret_matching(answer: Answer, starts: Sequence[State]) -> str:
    for listed in REGRETS:
        regrets = dict(zip("abc", listed, strict=False))
        positive = {move: max(0, each) for move, each in regrets.items()}
        weights = positive if any(positive.values()) else dict.fromkeys(regrets, 1)
        right = {move: Fraction(each, sum(weights.values())) for move, each in weights.items()}
        why = "Each move's share is in proportion to its regret, and 0 if that is negative."
        if not any(positive.values()):
            why = "No regret is positive, so all moves are equally likely."
        found = answer.numbers(None, regrets=(given := dict(regrets)))
        answer.arguments = (regrets,)
        answer.expect(found, right, why, [(positive, "The shares must add up to 1.")])
        if found.keys() != right.keys():
            raise Wrong(f"{answer.call} left a move out. Give it the share 0.")
        if given != regrets:
            raise Wrong(f"{answer.call} changed its argument, which the caller still needs.")
    return f"It is right in all {len(REGRETS)} cases."


def check_self_play(answer: Answer, starts: Sequence[State]) -> str:
    for table in TABLES:
        payoffs = np.array(table)
        rows, columns = _mixes(answer, table)
        gains = {
            "row": (payoffs @ columns).max() - rows @ payoffs @ columns,
            "column": rows @ payoffs @ columns - (rows @ payoffs).min(),
        }
        if sum(gains.values()) > TOLERATED:
            who = max(gains, key=lambda each: gains[each])
            if min(payoffs.shape) > 1:
                advice = (
                    "The mixes go round in circles, and only their mean over all rounds settles."
                )
                advice += " Do you add up the regrets, and return that mean?"
            elif who == "column":
                advice = (
                    "The table has the row player's gains, so the column player wants them low."
                )
            else:
                advice = "A move's regret is what it would have brought, less what the mix did."
                advice += " Add those up over all rounds."
            raise Wrong(
                f"{answer.call} gave the mixes {rows.round(2).tolist()} and "
                f"{columns.round(2).tolist()}. That is no equilibrium: the {who} player would gain "
                f"{gains[who]:.2f} by another.\n{advice}"
            )
    return f"It comes close to an equilibrium in all {len(TABLES)} tables."


def _mixes(answer: Answer, table: list[list[int]]) -> list["np.ndarray"]:
    found = answer(None, table=[list(row) for row in table], rounds=ROUNDS)
    try:
        mixes = [np.array([float(mix[at]) for at in range(len(mix))]) for mix in found]
    except (TypeError, LookupError, ValueError):
        mixes = []
    if tuple(map(len, mixes)) != np.shape(table):
        raise answer.of_another_kind(found, "a mix of the rows and a mix of the columns")
    for mix in mixes:
        if not is_same(mix.sum(), 1) or mix.min() < 0:
            raise Wrong(
                f"{answer.call} gave the mix {mix.round(2).tolist()}, but a mix is of shares "
                "that add up to 1."
            )
    return mixes
