"""Checks of two features of a garden of tiles, against the signs of the game's own forecast."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from toolkit.exercises.answers import Answer, Wrong
from toolkit.exercises.positions import random_line
from toolkit.inputs.errors import InvalidInput
from toolkit.language.formatting import seat_name
from toolkit.model.abilities import HasForecast
from toolkit.model.game import State

Garden = tuple[tuple[str, ...], ...]  # rows of faces, with "" for a free cell

GAMES = 25


def _gardens(start: State) -> Iterator[tuple[State, str, Garden, Mapping[str, float]]]:
    """Those of some random games, the emptiest first, each with a sentence and its signs."""
    game, found = start.game, dict[Garden, tuple[State, int]]()
    if not isinstance(game, HasForecast) or "garden" not in start.to_position()["players"][0]:
        raise InvalidInput(f"this check needs a game with gardens, and {game.name} has none")
    for seed in range(GAMES):
        for state in random_line(start, seed):
            for seat, player in enumerate(state.to_position()["players"]):
                rows = (row.split() for row in player["garden"])
                garden = tuple(tuple(face.strip("-") for face in row) for row in rows)
                found.setdefault(garden, (state, seat))
    for garden in sorted(found, key=lambda each: -sum(row.count("") for row in each)):
        state, seat = found[garden]
        about = f"The garden is {seat_name(seat)}'s: {garden}."
        yield state, about, garden, game.signs(state.facts, seat)


def check_circles(answer: Answer, starts: Sequence[State]) -> str:
    for state, about, garden, signs in _gardens(starts[0]):
        named = {name: re.fullmatch(r"whirls-(\d)-of-(\d)", name) for name in signs}
        right = Counter(
            {(int(n[1]), int(n[2])): int(signs[name]) for name, n in named.items() if n}
        )
        given = answer(state, garden=garden)
        try:
            found = Counter((ready, needed) for ready, needed in given)
        except (TypeError, ValueError):
            raise answer.of_another_kind(given, "a list of pairs (whirls, needed)") from None
        if found and isinstance(given, Iterator) and answer(state, garden=garden) is given:
            raise Wrong(
                f"{answer.call} gave a generator, which can be read only once, and @cache gives "
                "that same one again. Return a list."
            )
        if found != right:
            advice = "A point that has sand or moss at it can never become a circle."
            whirls = [sorted(ready for ready, _ in each.elements()) for each in (found, right)]
            if any(ready == 0 for ready, _ in found):
                advice = "A circle is begun only once it has a whirl."
            elif whirls[0] == whirls[1]:
                advice = "The second number is all that it needs: 4 inside, and 2 on the border."
            elif any(ready == needed for ready, needed in found):
                advice = "A finished circle is in the score already."
            elif found <= right:
                advice = "Some are missing. A point on the border needs only 2 whirls."
            raise Wrong(
                f"{answer.call} gave {sorted(found.elements())}, but it should be "
                f"{sorted(right.elements())}, in any order.\n{about}\n{advice}"
            )
    return "It finds the begun circles of every garden that was tried."


def check_misfit(answer: Answer, starts: Sequence[State]) -> str:
    for state, about, garden, signs in _gardens(starts[0]):
        right = signs.get("misfits", 0)
        found = answer.number(state, garden=garden)
        tiles = sum(starts[0].game.components.model_dump()["tiles"].values())
        rule = "Take only free cells, turn each tile the better way, and weigh it by its copies."
        slips = [(right * tiles, f"That is the sum over all {tiles} tiles, and not their mean.")]
        answer.expect(found, right, f"{about}\n{rule}", slips)
    return "It is right for every garden that was tried."
