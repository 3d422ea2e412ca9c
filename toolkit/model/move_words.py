"""Moves in plain words, for the edges of trees and for quoting in sentences."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from toolkit.language.formatting import line_of
from toolkit.language.messages import Messages, messages_for
from toolkit.model.abilities import HasPhrases, Played
from toolkit.model.game import State
from toolkit.model.seats import CHANCE


def in_words(state: State, moves: Sequence[str], words: Messages) -> str:
    """A short phrase for a legal move or line. With no phrases, it is the notation, translated.

    What others choose in between is set apart from the moves of whoever chooses first.

    >>> import toolkit as tk
    >>> in_words(tk.load("five-tribes").new(seed=7), ["bid 3"], messages_for())
    'bid 3 gold'
    """
    game = state.game
    words = messages_for(game.name, words.lang)
    if not isinstance(game, HasPhrases):
        return line_of(map(words.name, moves))
    line = list(_played(state, moves))
    movers = [game.to_move(each.before) for each in line]
    first = next((seat for seat in movers if seat != CHANCE), None)

    said: list[tuple[int | None, str]] = []  # each phrase, after the rival whose it is, or None
    at = 0
    while at < len(line):
        phrase = game.phrase(line[at:], words)
        if not (phrase.goes_without_saying and said):
            said.append((None if movers[at] in (first, CHANCE) else movers[at], phrase.text))
        at += phrase.moves

    comma, parts = words("list:comma"), []
    for rival, run in groupby(said, key=lambda each: each[0]):
        text = comma.join(text for _, text in run)
        parts.append(text if rival is None else words("phrase:rival", phrase=text))
    return comma.join(parts)


def each_in_words(state: State, lines: Sequence[Sequence[str]], words: Messages) -> list[str]:
    """A phrase for each line, and no two alike.

    A phrase sums a sowing up, so two lines can share it. Those get the moves at which they part.
    """
    phrases = [in_words(state, line, words) for line in lines]
    if not isinstance(state.game, HasPhrases):
        return phrases
    alike: dict[str, list[Sequence[str]]] = defaultdict(list)
    for phrase, line in zip(phrases, lines, strict=True):
        alike[phrase].append(line)
    words = messages_for(state.game.name, words.lang)
    for number, (phrase, line) in enumerate(zip(phrases, lines, strict=True)):
        if len(alike[phrase]) > 1 and (forks := list(_forks(state, line, alike[phrase], words))):
            phrases[number] = words(
                "phrase:by", phrase=phrase, moves=words("list:comma").join(forks)
            )
    return phrases


def _forks(
    state: State, line: Sequence[str], others: list[Sequence[str]], words: Messages
) -> Iterator[str]:
    """In words, each move of a line by which it leaves some of the others behind."""
    for at, each in enumerate(_played(state, line)):
        along = [other for other in others if at < len(other) and other[at] == each.move]
        if len(along) < len(others):
            yield in_words(State(state.game, each.before), [each.move], words)
        others = along


def _played(state: State, moves: Sequence[str]) -> Iterator[Played[Any]]:
    facts = state.facts
    for move in moves:
        before, facts = facts, state.game.play(facts, move, None)
        yield Played(before, move, facts)
