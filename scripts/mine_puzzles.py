"""Mine puzzles from the endings of seeded games: python -m scripts.mine_puzzles [game ...]

The same seed writes the same files. A game keeps the puzzles that it has, since learners have marks
for them, but an easy one that cannot be won is replaced. To mine all anew, delete `puzzles.toml`.
"""

import argparse
import math
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import tomli_w

import toolkit as tk
from toolkit.catalog.features import games_with
from toolkit.files.bundled import DATA
from toolkit.language.messages import languages, messages_for
from toolkit.model.abilities import HasWideTurns
from toolkit.model.game import State, View
from toolkit.records.node import Node
from toolkit.search.budget import Budget, BudgetSpent
from toolkit.search.depth_first import Search
from toolkit.search.match import Match
from toolkit.search.work import finish
from toolkit.teaching.authoring import rules_at_work, step_entry
from toolkit.teaching.lesson_file import FORMAT, VERSION
from toolkit.teaching.plan import load_plan
from toolkit.teaching.puzzles import Judge, turns_played

LEVELS = ("easy", "medium", "hard")
PER_LEVEL = 5
NODES = 15_000  # well within what a lesson allows, so that a move is judged in about a second
EASY_NODES = 500
EASY_GAMES = 1000
MOST_TURNS = 3
LEAST_GAP = 1  # in points, between the best first move and the worst
TRAP_BITS = 2


class Find(NamedTuple):
    difficulty: float
    seed: int
    state: State
    turns: int
    id: str = ""  # it never passes to another position, as old progress knows a step only by it


class Hasty:
    """Mostly greedy. Its slips make for more varied endings."""

    def __init__(self, seed: int, slips: float) -> None:
        self._rng = Random(seed)
        self._slips = slips
        self._greedy = tk.bot("greedy", seed=seed)

    def choose(self, view: View) -> str:
        is_slip = self._rng.random() < self._slips
        return self._rng.choice(view.moves()) if is_slip else self._greedy.choose(view)


def finds_in(name: str, seed: int, nodes: int = NODES, slips: float = 0.1) -> Iterator[Find]:
    """Backwards from the end of one game, for as long as the solver reaches that end."""
    record = tk.Record(tk.load(name).new(seed))
    Match(record, {seat: Hasty(2 * seed + seat, slips) for seat in (0, 1)}, seed).catch_up()
    game = record.state.game
    for node in reversed(record.node.path()):
        last_turn = game.as_last_turn(node.state.facts) if isinstance(game, HasWideTurns) else None
        state = node.state if last_turn is None else State(game, last_turn)
        seat = state.to_move
        if seat is None or seat == tk.CHANCE or len(state.moves()) == 1 or not node.parent:
            continue
        if isinstance(game, HasWideTurns) and last_turn is None:
            continue
        budget = Budget(nodes)
        search = Search(by_turn=True, budget=budget)
        try:
            values = [each[seat] for each in finish(search.solve(state, None))[1].values()]
        except BudgetSpent:
            return
        is_fresh = state.at_turn_start or node.parent.state.to_move != seat
        if is_fresh and not search.met_cycle and max(values) - min(values) >= LEAST_GAP:
            yield _rated(state, seed, budget.spent)


def _rated(state: State, seed: int, nodes: int) -> Find:
    """Difficulty is in bits: of luck needed to guess it, of search, and for a tempting trap."""
    judge, start = Judge(None), Node(state)
    own = [n for n in [start, *judge.best_line(start)] if n.state.to_move == state.to_move]
    choices = [n for n in own if len(judge.best_moves(n)) < len(n.state.moves())]
    turns = max(turns_played(n) + 1 for n in choices if turns_played(n) < MOST_TURNS)
    greedy = tk.bot("greedy", seed=0)
    is_trap = greedy.choose(state.view(state.to_move)) not in judge.best_moves(start)
    luck = -math.log2(judge.odds_of_guessing(start, turns))
    return Find(luck + math.log2(nodes) / 2 + TRAP_BITS * is_trap, seed, state, turns)


def chosen(finds: list[Find], count: int) -> list[Find]:
    """Evenly spread from the easiest to the hardest, and no two from one game."""
    least, most = min(f.difficulty for f in finds), max(f.difficulty for f in finds)
    picked: list[Find] = []
    for step in range(count, 0, -1):
        aim = least + (most - least) * step / count
        unused = [find for find in finds if all(find.seed != other.seed for other in picked)]
        if not unused:
            raise SystemExit(f"Only {len(picked)} games had a puzzle. Give more --games.")
        picked.append(min(unused, key=lambda find: abs(find.difficulty - aim)))
    return sorted(picked, key=lambda find: find.difficulty)


def is_won(node: Node, seat: int | None) -> bool:
    """Whether best play ends in a win for `seat` alone, whatever is drawn."""
    state = node.state
    if state.to_move is None:
        return state.winners() == [seat]
    moves = state.moves() if state.to_move == tk.CHANCE else [Judge(None).next_move(node)]
    return all(is_won(Node(state.play(move), node, move), seat) for move in moves)


def easy_wins(name: str, first: int, hardest: float) -> Iterator[Find]:
    """The right move wins and a wrong one loses. That is rare, so the games are quick ones."""
    for seed in range(first, first + EASY_GAMES):
        for find in finds_in(name, seed, EASY_NODES, slips=1):
            start = Node(find.state)
            is_close = min(Judge(None).values(start).values()) < 0
            if find.difficulty < hardest and is_close and is_won(start, find.state.to_move):
                yield find
                break
    raise SystemExit(f"{EASY_GAMES} games had too few easy wins. Try another --seed.")


def with_easy_wins(puzzles: list[Find], name: str, seed: int) -> list[Find]:
    easy, rest = puzzles[:PER_LEVEL], puzzles[PER_LEVEL:]
    kept = [find for find in easy if is_won(Node(find.state), find.state.to_move)]
    wins = easy_wins(name, seed, rest[0].difficulty if rest else math.inf)
    last = max(int(find.id.removeprefix("puzzle-")) for find in puzzles)
    new = [next(wins)._replace(id=f"puzzle-{last + 1 + n}") for n in range(len(easy) - len(kept))]
    return sorted(kept + new, key=lambda find: find.difficulty) + rest


def read(path: Path) -> list[Find]:
    notes = re.findall(r"# From game (\d+), difficulty ([\d.]+)", path.read_text(encoding="utf-8"))
    return [
        Find(float(difficulty), int(seed), step.state, step.form.turns, step.id)
        for (seed, difficulty), step in zip(notes, load_plan(path).steps, strict=True)
    ]


def write(name: str, finds: list[Find], command: str, folder: Path) -> None:
    def texts(lang: str) -> dict[str, dict[str, str]]:
        words = messages_for(name, lang)
        found = {"lesson": {"title": words("puzzle:collection", game=words("game:title"))}}
        for at, find in enumerate(finds):
            chapter = {"chapter": words(f"puzzle:{LEVELS[at // PER_LEVEL]}")}
            title = {"title": words("puzzle:title", number=at + 1)}
            found[f"step-{find.id}"] = title | (chapter if at % PER_LEVEL == 0 else {})
        return found

    heading, english = f"Written by: {command}\n", texts("en")
    head = {"format": FORMAT, "version": VERSION, "id": f"{name}-puzzles", "game": name}
    parts = [f"# {heading}", tomli_w.dumps(head | english["lesson"])]
    for find in finds:
        fields = {"id": find.id, "kind": "puzzle", **english[f"step-{find.id}"]}
        rules = rules_at_work(Node(find.state), Judge(None))
        entry = step_entry(find.state, fields | {"rules": rules, "turns": find.turns})
        parts.append(f"# From game {find.seed}, difficulty {find.difficulty:.1f}\n{entry}")
    (folder / "puzzles.toml").write_text("\n".join(parts), encoding="utf-8")
    for lang in languages()[1:]:
        messages = [
            f"{message} =\n" + "".join(f"    .{key} = {text}\n" for key, text in each.items())
            for message, each in texts(lang).items()
        ]
        text = "\n".join([f"### {heading}", *messages])
        (folder / f"puzzles.{lang}.ftl").write_text(text, encoding="utf-8")


def mine(name: str, seed: int, games: int, folder: Path, count: int) -> None:
    seeds, path = range(seed, seed + games), folder / "puzzles.toml"
    if path.is_file():
        puzzles = read(path)
    else:
        picked = chosen([find for each in seeds for find in finds_in(name, each)], count)
        puzzles = [find._replace(id=f"puzzle-{n}") for n, find in enumerate(picked, start=1)]
    command = f"python -m scripts.mine_puzzles {name} --seed {seed} --games {games}"
    write(name, with_easy_wins(puzzles, name, seeds.stop), command, folder)
    print(f"{name}: wrote {len(puzzles)} puzzles")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=games_with("puzzles"), metavar="game")
    parser.add_argument("--seed", type=int, default=1000, help="that of the first game")
    parser.add_argument("--games", type=int, default=60, help="how many to play")
    arguments = parser.parse_args()
    for game in arguments.names:
        if game not in games_with("size"):
            parser.error(f"puzzles are mined from long games: {', '.join(games_with('size'))}")
        mine(game, arguments.seed, arguments.games, DATA / game, len(LEVELS) * PER_LEVEL)
