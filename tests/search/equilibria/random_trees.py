"""Seeded small trees with secrets, and a best response that shares no code with the solver.

It works on the typed tree itself, and tries every pure strategy.
"""

from fractions import Fraction
from itertools import product
from random import Random

import toolkit as tk


def random_tree(seed, players=2, is_zero_sum=False):
    """Each layer has one mover. A player sees a layer's move wholly, in part or not at all."""
    rng, names = Random(seed), "ABC"[:players]
    movers = [*names, rng.choice(names), tk.CHANCE]
    rng.shuffle(movers)
    widths = [
        rng.choice([2, 2, 3]) if mover == tk.CHANCE or at < 2 else 2
        for at, mover in enumerate(movers)
    ]
    sights = [
        {name: 9 if name == mover else rng.choice([1, 1, 2, 9]) for name in names}
        for mover in movers
    ]

    def node(line):
        depth = len(line)
        if depth == len(movers) or (depth > 1 and rng.random() < 0.15):
            paid = [rng.randint(-3, 3) for _ in names]  # with many ties, which are the hard case
            return (paid[0], -paid[0]) if is_zero_sum else tuple(paid)
        below = {f"m{at}": node((*line, at)) for at in range(widths[depth])}
        if (mover := movers[depth]) != tk.CHANCE:
            seen = "".join(str(move % sights[at][mover]) for at, move in enumerate(line))
            return mover, f"sees {seen}", below
        weights = {move: rng.randint(1, 3) for move in below}
        odds = {move: Fraction(each, sum(weights.values())) for move, each in weights.items()}
        return tk.CHANCE, {move: (odds[move], below[move]) for move in below}

    return node(()), list(names)


def is_leaf(node):
    return not isinstance(node[-1], dict)


def policies_of(node, state, policy):
    """`{(player, information set): {move: share}}`"""
    if is_leaf(node):
        return {}
    found = {} if node[0] == tk.CHANCE else {node[:2]: policy(state)}
    for move, below in node[-1].items():
        inner = policies_of(below[1] if node[0] == tk.CHANCE else below, state.play(move), policy)
        assert all(found.get(key, shares) == shares for key, shares in inner.items())
        found |= inner
    return found


def worth(node, policies, seat):
    if is_leaf(node):
        return node[seat]
    if node[0] == tk.CHANCE:
        return sum(odds * worth(below, policies, seat) for odds, below in node[1].values())
    shares = policies[node[:2]].items()
    return sum(share * worth(node[2][move], policies, seat) for move, share in shares if share)


def gains(tree, names, policies):
    found = []
    for seat, name in enumerate(names):
        own = [key for key in policies if key[0] == name]
        pure = (
            {key: {move: 1} for key, move in zip(own, moves, strict=True)}
            for moves in product(*(policies[key] for key in own))
        )
        most = max(worth(tree, policies | each, seat) for each in pure)
        found.append(most - worth(tree, policies, seat))
    return found


def is_quick_to_check(policies):
    return all(sum(key[0] == name for key in policies) <= 8 for name in "ABC")
