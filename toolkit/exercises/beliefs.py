"""Checks of what a player should believe, and of the regrets that rest on it.

A tree is one from `tk.move_tree`, unmerged. A policy is `{information set: {move: probability}}`.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise, product
from random import Random
from typing import Any

import networkx as nx

from toolkit.exercises.answers import Answer, text_of
from toolkit.exercises.positions import random_line
from toolkit.language.formatting import seat_name
from toolkit.model.game import State, View
from toolkit.model.seats import CHANCE
from toolkit.search.values import Number, standing
from toolkit.trees.move_tree import move_tree

GUESSES = 150  # enough for each card that can be held to turn up in one


class _Played:
    """A whole game's tree, and a policy in which no two shares are likely to be alike."""

    def __init__(self, start: State) -> None:
        self.tree, rng = move_tree(start, depth=None, by="move", merge=False), Random(1)
        self.sets: list[list[int]] = self.tree.graph["information_sets"]
        self.policy: dict[int, dict[str, Number]] = {}
        for number, nodes in enumerate(self.sets, start=1):
            moves = self.state(nodes[0]).moves()
            weights = rng.sample(range(1, len(moves) + 4), len(moves))
            shares = (Fraction(each, sum(weights)) for each in weights)
            self.policy[number] = dict(zip(moves, shares, strict=True))

    def state(self, node: int) -> State:
        state: State = self.tree.nodes[node]["state"]
        return state

    def step(self, node: int, child: int) -> tuple[int | None, str, Number]:
        """Its mover, its move and how likely that is."""
        state, [move] = self.state(node), self.tree.edges[node, child]["moves"]
        shares = state.odds() or self.policy[self.tree.nodes[node]["information_set"]]
        return state.to_move, move, shares[move]

    def steps(self, node: int) -> list[tuple[int | None, str, Number]]:
        return [self.step(*edge) for edge in pairwise(nx.shortest_path(self.tree, 0, node))]

    def reach(self, node: int, *without: int | None) -> Number:
        return math.prod(share for mover, _, share in self.steps(node) if mover not in without)

    def value(self, node: int, seat: int) -> Number:
        children = list(self.tree.successors(node))
        if not children:
            return standing(self.state(node))[seat]
        return sum(self.step(node, child)[2] * self.value(child, seat) for child in children)

    def line(self, node: int) -> str:
        return ", ".join(f"{move} ({share})" for _, move, share in self.steps(node))

    def ask(self, node: int, /, **arguments: Any) -> dict[str, Any]:
        """The arguments for an answer, with a policy that it is free to spoil."""
        policy = {number: dict(shares) for number, shares in self.policy.items()}
        return {"at": self.state(node), "tree": self.tree, "policy": policy, **arguments}


def check_reach(answer: Answer, starts: Sequence[State]) -> str:
    played = _Played(starts[0])
    for without, node in product([None, 0, 1], played.tree):
        found = answer.number(**played.ask(node, node=node, without=without))
        why = f"The moves to it, and how likely each is: {played.line(node) or 'none'}."
        if without is not None:
            why += f" Those of {seat_name(without)} count as 1."
        slips = [
            (played.reach(node, without, CHANCE), "That leaves out the odds of the draws."),
            (played.reach(node, 0, 1), "That has the draws alone. The players' moves count too."),
            (played.reach(node), "That counts every seat. Mind that seat 0 is false in an if."),
            (played.reach(node, 0), "That leaves out seat 0. Compare with `without` by ==."),
        ]
        answer.expect(found, played.reach(node, without), why, slips)
    return f"It is right at all {len(played.tree)} nodes."


def check_beliefs(answer: Answer, starts: Sequence[State]) -> str:
    played = _Played(starts[0])
    for nodes in played.sets:
        reach = {node: played.reach(node) for node in nodes}
        right = {node: share / sum(reach.values()) for node, share in reach.items()}
        found = answer.numbers(**played.ask(nodes[0], nodes=list(nodes)))
        why = "\n".join(f"Node {node} comes after {played.line(node)}." for node in nodes)
        slips = [
            (reach, "Those are the chances of getting there. Beliefs must add up to 1."),
            (dict.fromkeys(nodes, 1 / len(nodes)), "The rival's moves are evidence too."),
        ]
        answer.position = played.state(nodes[0]).view(played.state(nodes[0]).to_move)
        answer.expect(found, right, why, slips)
    return f"It is right in all {len(played.sets)} information sets."


def check_regrets(answer: Answer, starts: Sequence[State]) -> str:
    played = _Played(starts[0])

    def regrets(nodes: list[int], seat: int, *without: int | None) -> dict[str, Number]:
        found: dict[str, Number] = {}
        for node, child in played.tree.out_edges(nodes):
            gain, move = (
                played.value(child, seat) - played.value(node, seat),
                played.step(node, child)[1],
            )
            found[move] = found.get(move, 0) + played.reach(node, *without) * gain
        return found

    def about(node: int, seat: int) -> str:
        children = played.tree.successors(node)
        by_move = {played.step(node, child)[1]: played.value(child, seat) for child in children}
        return (
            f"Node {node} weighs {text_of(played.reach(node, seat))}. To {seat_name(seat)} it is "
            f"worth {text_of(played.value(node, seat))}, and its moves {text_of(by_move)}."
        )

    for nodes in sorted(played.sets, key=lambda nodes: len(nx.descendants(played.tree, nodes[0]))):
        seat = played.state(nodes[0]).to_move or 0
        right = regrets(nodes, seat, seat)
        slips = [
            (
                regrets(nodes, 1 - seat, seat),
                "The sign is wrong. A regret is the mover's own gain.",
            ),
            (regrets(nodes, seat), "The weight must leave out the mover's own moves."),
            (regrets(nodes, seat, 0, 1, CHANCE), "Each node must be weighed by its reach."),
            (regrets(nodes[-1:], seat, seat), "That is the last node's alone. Add them up."),
            ({m: max(0, each) for m, each in right.items()}, "Keep the negative ones too."),
        ]
        found = answer.numbers(**played.ask(nodes[0], nodes=list(nodes)))
        answer.position = played.state(nodes[0]).view(seat)
        answer.expect(found, right, "\n".join(about(node, seat) for node in nodes), slips)
    return f"It is right in all {len(played.sets)} information sets."


def check_holding(answer: Answer, starts: Sequence[State]) -> str:
    """For a card game of two. The game's own guesses tell which cards the rival may hold."""
    views = list(_first_turns(starts[0]))
    for view in views:
        rng, rival = Random(0), 1 - (view.seat or 0)
        guesses = [view.sample(rng).to_position() for _ in range(GUESSES)]
        hands = [guess["players"][rival]["hand"] for guess in guesses]
        held = Counter(card for hand in hands for card in hand)
        sure = [card for card, count in held.items() if count == GUESSES]
        places, unseen = len(hands[0]) - len(sure), len(held) - len(sure)
        seen = f", and {' and '.join(sure)} is surely one" * bool(sure)
        odds = f"The rival holds {len(hands[0])} cards{seen}. "
        odds += f"That leaves {places} places for {unseen} unseen cards."
        cases = dict.fromkeys(guesses[0]["players"][1 - rival]["hand"], (0, "You hold it."))
        cases |= dict.fromkeys(guesses[0].get("played", ()), (0, "It has been played."))
        cases |= dict.fromkeys(sure, (1, "You passed it to the rival, who has not played since."))
        cases |= {
            card: (Fraction(places, unseen), odds) for card in sorted(held) if card not in sure
        }
        for card, (right, why) in cases.items():
            answer.expect(answer.number(view, view=view, card=card), right, why)
    return f"It is right for every card, in {len(views)} positions."


def _first_turns(start: State) -> Iterator[View]:
    turns = [state for state in random_line(start, 0) if state.at_turn_start and state.moves()]
    for state in turns[:4]:
        yield from (state.view(seat) for seat in (0, 1))
