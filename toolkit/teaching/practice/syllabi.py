"""A game's own syllabus, or else one that a few games of it suggest."""

from collections.abc import Iterator
from functools import lru_cache, partial
from random import Random
from typing import Any

from toolkit.model.game import Game, State
from toolkit.model.seats import CHANCE
from toolkit.model.syllabus import Episode, HasPractice, Quiz, Syllabus
from toolkit.teaching.practice.questions import refusals_at

LONGEST_GAME = 400  # moves
GAMES_TRIED = 10
MOST_BASICS = 10


@lru_cache(maxsize=16)
def syllabus_of(game: Game[Any]) -> Syllabus:
    return game.syllabus if isinstance(game, HasPractice) else FoundSyllabus(game)


def seeded_game(
    game: Game[Any], syllabus: Syllabus, rule: str, rng: Random
) -> Iterator[tuple[State, str]]:
    state = syllabus.start(game, rule, rng)
    for _ in range(LONGEST_GAME):
        if state.to_move is None:
            return
        if odds := state.odds():
            move = rng.choices(list(odds), list(odds.values()))[0]
        else:
            move = syllabus.choose(state, rule, rng)
        yield state, move
        state = state.play(move)


class FoundSyllabus(Syllabus):
    """It asks about each rule that was seen to refuse a move or to score."""

    def __init__(self, game: Game[Any]) -> None:
        rng, refusing, scoring = Random(0), set(), set()
        games = [[*seeded_game(game, self, "", rng)] for _ in range(GAMES_TRIED)]
        for state, move in (each for moments in games for each in moments):
            if state.to_move != CHANCE:
                kind, seat = self.kind_of(move), state.to_move or 0
                refusing |= {(kind, no.rule) for no in refusals_at(state, kind, self, rng).values()}
                old, new = state.score_sheet(seat), state.play(move).score_sheet(seat)
                scoring |= {rule for rule in new if new[rule] != old.get(rule, 0)}
        own = [rule for rule in game.rules if not rule.startswith("core.")]
        self.refusals = {
            kind: [rule for rule in own if (kind, rule) in refusing] for kind, _ in sorted(refusing)
        }
        self.quizzes = {rule: [partial(_gain, rule)] for rule in own if rule in scoring}
        asked = scoring | {rule for _, rule in refusing}
        self.basics = [rule for rule in own if rule in asked][:MOST_BASICS]

    def kind_of(self, move: str) -> str:
        """Moves of one word, such as "b2", are all of one kind."""
        return super().kind_of(move) if " " in move else ""


def _gain(rule: str, episode: Episode[Any]) -> Quiz | None:
    game, before, move, after, _ = episode
    if (seat := game.to_move(before)) in (None, CHANCE):
        return None
    old, new = (game.score_sheet(facts, seat or 0).get(rule, 0) for facts in (before, after))
    is_whole = old != new and (new - old) % 1 == 0
    return Quiz("gain", {"seat": seat, "move": move}, int(new - old), [0]) if is_whole else None
