"""Checks of regret matching, and of learning a payoff table by it."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, TypeAlias

import numpy as np

from toolkit.exercises.answers import Answer, Wrong, is_same
from toolkit.model.game import State

Mixes: TypeAlias = list["np.ndarray"]  # of the rows, and of the columns

REGRETS: list[list[float]] = [[1, 1], [3, 1], [2, 0], [2, -1], [1, -3], [0, 0], [-1, -3]]
REGRETS += [[-2, 0, -1], [6, -4, 2], [0.25, -0.75, 0.5]]
# What the row player gets. In none is an even mix right, since learning starts from that.
TABLES = [
    [[1], [0]],
    [[1, 0]],
    [[2, -1], [-1, 1]],
    [[0, -1, 2], [1, 0, -1], [-2, 1, 0]],
    [[4, 0, 3], [1, 2, 5]],
]
ROUNDS = 4000
FEW_ROUNDS = 3  # after which a slip can still be told by its very figures
TOLERATED = 0.1  # what both players together could still gain by changing their mixes


def check_regret_matching(answer: Answer, starts: Sequence[State]) -> str:
    for listed in REGRETS:
        regrets = dict(zip("abc", listed, strict=False))
        positive = {move: max(0, each) for move, each in regrets.items()}
        weights = positive if any(positive.values()) else dict.fromkeys(regrets, 1)
        total = Fraction(sum(weights.values()))
        right = {move: Fraction(each) / total for move, each in weights.items()}
        why = "Each move's share is in proportion to its regret, and 0 if that is negative."
        if not any(positive.values()):
            why = "No regret is positive, so all moves are equally likely."
        found = answer.numbers(None, regrets=(given := dict(regrets)))
        answer.arguments = (regrets,)
        slips = [
            (positive, "The shares must add up to 1."),
            (dict.fromkeys(regrets, 1 / len(regrets)), "Is a negative one counted in your sum?"),
        ]
        answer.expect(found, right, why, slips)
        if found.keys() != right.keys():
            raise Wrong(f"{answer.call} left a move out. Give it the share 0.")
        if given != regrets:
            raise Wrong(f"{answer.call} changed its argument, which the caller still needs.")
    return f"It is right in all {len(REGRETS)} cases."


def check_self_play(answer: Answer, starts: Sequence[State]) -> str:
    for table in TABLES:
        payoffs = np.array(table)
        early = _mixes(answer, table, FEW_ROUNDS)
        rows, columns = _mixes(answer, table, ROUNDS)
        gave = f"{answer.call} gave the mixes {rows.round(2).tolist()} and "
        gave += f"{columns.round(2).tolist()}."
        gains = {
            "row": (payoffs @ columns).max() - rows @ payoffs @ columns,
            "column": rows @ payoffs @ columns - (rows @ payoffs).min(),
        }
        if sum(gains.values()) > TOLERATED:
            who = max(gains, key=lambda each: gains[each])
            raise Wrong(
                f"{gave} That is no equilibrium: the {who} player would gain {gains[who]:.2f} by "
                f"another.\n{_advice(payoffs, early)}"
            )
        if min(payoffs.shape) > 1 and _are_same(early, [rows, columns]):
            raise Wrong(
                f"{gave} It gives the same after {FEW_ROUNDS} rounds. Does it use `rounds`?"
            )
    return f"It comes close to an equilibrium in all {len(TABLES)} tables."


def _advice(payoffs: "np.ndarray", early: Mixes) -> str:
    """Each slip that would have given these mixes after a few rounds."""
    regret = "A move's regret is what it would have brought, less what the mix did."
    slips = [
        (
            _learnt(payoffs, payoffs.T, np.dot),
            "The table has the row player's gains, so the column player wants them low.",
        ),
        (_learnt(-payoffs, payoffs.T, np.dot), f"{regret} Is your sign the other way round?"),
        (_learnt(payoffs, -payoffs.T, lambda *_: 0), f"{regret} Do you subtract that?"),
        (
            _learnt(payoffs, -payoffs.T, lambda _, gains: gains.mean()),
            f"{regret} The plain mean of the moves is not what the mix brought.",
        ),
    ]
    right = _learnt(payoffs, -payoffs.T, np.dot)
    causes = [said for slip, said in slips if _are_same(early, slip) and not _are_same(slip, right)]
    return "\nOr: ".join(causes) or (
        f"{regret} Add those up over all rounds.\nThe mixes may go round in circles, and only "
        "their mean over all rounds settles. Do you return that mean?"
    )


def _learnt(by_row: "np.ndarray", by_column: "np.ndarray", usual: Callable[..., Any]) -> Mixes:
    """After a few rounds. `usual(mix, gains)` is what a move's gain is held against."""
    tables = by_row, by_column
    regrets, means = ([np.zeros(len(table)) for table in tables] for _ in range(2))
    for _ in range(FEW_ROUNDS):
        weights = [each.clip(0) if each.max() > 0 else np.ones(len(each)) for each in regrets]
        mixes = [each / each.sum() for each in weights]
        for seat, table in enumerate(tables):
            gains = table @ mixes[1 - seat]
            regrets[seat] += gains - usual(mixes[seat], gains)
            means[seat] += mixes[seat] / FEW_ROUNDS
    return means


def _are_same(ours: Mixes, theirs: Mixes) -> bool:
    return all(map(np.allclose, ours, theirs))


def _mixes(answer: Answer, table: list[list[int]], rounds: int) -> Mixes:
    found = answer(None, table=[list(row) for row in table], rounds=rounds)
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
