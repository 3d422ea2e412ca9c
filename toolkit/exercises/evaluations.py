"""Checks of an evaluation: that a search can use it, and that it then beats the greedy bot."""

import json
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zlib import crc32

import pandas as pd

from toolkit.exercises.answers import Answer, Wrong, is_same, text_of
from toolkit.exercises.positions import random_line
from toolkit.experiments.experiment import column
from toolkit.experiments.tournaments import Tournament, tournament
from toolkit.language.formatting import seat_name
from toolkit.language.messages import messages_for
from toolkit.model.game import State
from toolkit.model.move_words import in_words
from toolkit.model.seats import CHANCE
from toolkit.records.node import Node
from toolkit.search.bots import bot
from toolkit.search.forecast import forecast
from toolkit.search.values import standing

YOURS, RIVAL = "yours", "greedy"
SEARCH: dict[str, Any] = {"depth": 1, "by": "turn", "max_nodes": 1000, "guesses": 1}
MATCHES = (10, 40)  # games; an evaluation that is clearly beaten is told so after the first


def check_evaluation(answer: Answer, starts: Sequence[State]) -> str:
    lines = [random_line(starts[0], seed) for seed in range(4)]
    ends = [line.pop() for line in lines]
    states = [state for line in lines for state in line]
    guessing = set()  # the movers at whose states it gave more than the bare margin
    for state in [*ends, *states]:
        own, rivals, again = (answer.number(state, state=state, seat=seat) for seat in (0, 1, 0))
        if state.to_move is None:
            why = "The game is over, so nothing is left to guess: its worth is the margin."
            answer.expect(own, standing(state)[0], why)
        if abs(own) == float("inf"):
            raise answer.of_another_kind(own, "a finite number")
        if not is_same(own, again):
            raise Wrong(f"{answer.call} gave {text_of(own)}, and then {text_of(again)}.")
        if not is_same(own, -rivals):
            raise Wrong(
                f"{answer.name} gives {text_of(own)} for seat 0 and {text_of(rivals)} for seat 1. "
                "What one gains the other loses, so these should add up to 0.\n"
                "Take the rival's worth from that of `seat`, whoever is to move."
            )
        if not is_same(own, standing(state)[0]):
            guessing.add(state.to_move)
    if 1 in guessing and 0 not in guessing:
        state = next(each for each in reversed(states) if each.to_move == 0)
        answer.point_to(state, state, 0)
        raise Wrong(
            f"Whenever P1 is to move, {answer.name} gives the bare margin, as if the game were "
            "over. Test `to_move is None`, since 0 is false too."
        )
    return "A search can use it. Only games can tell whether it is any good."


def check_match(answer: Answer, starts: Sequence[State]) -> str:
    check_evaluation(answer, starts)
    answer.point_to(None)
    bots = {YOURS: bot("alphabeta", evaluate=answer.function, **SEARCH), RIVAL: bot(RIVAL)}
    # The same start always gives the same deals, and another start gives others.
    seed = crc32(json.dumps(starts[0].to_position(), sort_keys=True).encode())
    with TemporaryDirectory() as folder:
        for games in MATCHES:
            print(f"The {'whole match' if games == MATCHES[-1] else 'first games'}:", flush=True)
            kept = Path(folder, "match.jsonl")
            found = tournament(
                starts[0].game, bots, games, seed, cores="all", seconds=None, resume=kept
            )
            if len(found.forfeits):
                answer.position = found.record(found.forfeits.index[0]).state
                raise Wrong(
                    f"In a search from here, {answer.name} {found.forfeits['reason'].iloc[0]}."
                )
            own = found.standings.loc[YOURS]
            if own["margin_high"] < 0:
                break
    result = (
        f"Against {RIVAL} it won {own['wins']:.0f} of {games} games and lost {own['losses']:.0f}, "
        f"with a mean margin of {own['margin']:+.1f} "
        f"(95% interval: {own['margin_low']:+.1f} to {own['margin_high']:+.1f})."
    )
    if own["wins"] > own["losses"] and own["margin"] > 0:
        return result + " That interval has 0 in it, so luck may have helped." * bool(
            own["margin_low"] < 0
        )
    if games < MATCHES[-1]:
        result += " That is clearly behind, so the rest were not played."
    raise Wrong("\n".join([result, _points_lost(found), *_worst_turn(answer, found)]))


def _points_lost(found: Tournament) -> str:
    games, rules = found.games, found.game.rules
    sign = (games[column(0, "bot")] == YOURS) * 2 - 1
    gaps = pd.Series(
        {
            rules[rule].title(): (sign * (games[column(0, rule)] - games[column(1, rule)])).mean()
            for rule in rules
            if column(0, rule) in games
        }
    )
    listed = ", ".join(f"{title} {gap:+.1f}" for title, gap in gaps.nsmallest(3).items())
    return f"It did worst in these, in points a game: {listed}."


def _worst_turn(answer: Answer, found: Tournament) -> Iterator[str]:
    """Of the first few games: the turn that our forecast likes least, beside its own."""
    turns = []
    for number, row in found.games[:4].iterrows():
        seat = int(row[column(1, "bot")] == YOURS)
        path = found.record(number).node.path()
        starts = [node for node in path if node.state.at_turn_start]
        for start, end in pairwise(starts):
            first = next(n for n in path[start.depth :] if n.state.to_move != CHANCE or n is end)
            movers = {node.state.to_move for node in path[first.depth : end.depth]}
            if movers == {seat} and (better := _our_turn(first)):
                values = [forecast(found.game, each.state.facts)[seat] for each in (better, end)]
                turns.append((float(values[0] - values[1]), seat, first, end, better))
    if turns and (worst := max(turns, key=lambda each: each[0]))[0] >= 1:
        loss, seat, first, end, better = worst
        answer.position = first.state
        own, ours = (
            f"“{in_words(first.state, each.moves()[first.depth :], messages_for(found.game.name))}”"
            f". Your evaluation gives that {answer.function(each.state, seat):+.1f}."
            for each in (end, better)
        )
        yield f"Here, as {seat_name(seat)}, your bot played {own}"
        yield f"By our evaluation, another turn is {loss:.1f} points better: {ours}"


def _our_turn(node: Node) -> Node | None:
    """Its end, unless chance or a rival has a say in it."""
    seat, player = node.state.to_move, bot("alphabeta", 0, **SEARCH)
    while node.state.to_move == seat:
        node = node.reach([player.choose(node.state.view(seat))])
        if node.state.at_turn_start:
            return node
    return None
