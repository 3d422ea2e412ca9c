"""The what-if notebook's questions, with enough games to answer them.

docs/experiments.md gives the answers. Name a folder to keep the games in, and a run can resume.
"""

import sys
from itertools import product
from pathlib import Path
from random import Random

import toolkit as tk
from toolkit.experiments import summaries
from toolkit.experiments.versions import contrasts

GAMES = 200
QUICK = tk.bot("greedy", lines=30)
LAST_TURN = 39  # of ten rounds of four, counted from 0


class Habit:
    """The quick bot, but that it makes one move whenever it can, from some turn on."""

    def __init__(self, move, from_turn=0):
        self.name, self.move, self.from_turn = move, move, from_turn
        self.otherwise = QUICK

    def choose(self, view):
        if self.move in view.moves():
            turn = view.sample(Random(0)).to_position().get("turn", 0)
            if turn >= self.from_turn:
                return self.move
        return self.otherwise.choose(view)


def play(label, game, bots, **more):
    file = Path(sys.argv[1], f"{label}.jsonl") if sys.argv[1:] else None
    return tk.simulate(game, bots, GAMES, seed=2, cores="all", resume=file, progress=False, **more)


def shown(estimate, form=".1f"):
    return "{1:{0}} ({2:{0}} to {3:{0}})".format(form, *estimate[:3])


def compare(title, before, after):
    print(title)
    for each in contrasts(before, after):
        form = ".1%" if each.is_share else ".1f"
        figures = [shown(estimate, form) for estimate in (each.before, each.after, each.change)]
        print(f"  {each.what:10}", *figures, sep="   ", flush=True)
    old, new = map(summaries.points_by_rule, (before, after))
    print("  ", ", ".join(f"{rule} {old[rule].mean:.1f} to {new[rule].mean:.1f}" for rule in old))


def main():
    ring = tk.load("five-tribes-ring")
    usual = play("ring-three-alternate", ring, QUICK)
    for setup, order in product(("three", "one-each", "five-random"), ("alternate", "double")):
        if (setup, order) != ("three", "alternate"):
            version = tk.load(ring.name, setup=setup, order=order)
            compare(f"ring: {setup}, {order}", usual, play(f"ring-{setup}-{order}", version, QUICK))

    for turn in (0, LAST_TURN):
        table = play(f"proviso-{turn}", ring, [QUICK, Habit("again", turn)])
        compare(f"ring: P2 plays the proviso from turn {turn}", usual, table)

    fewer = tk.load("khiva", components={"carpets": [3, 4, 5]})
    compare("khiva: 15 carpets", play("khiva-25", "khiva", QUICK), play("khiva-15", fewer, QUICK))

    for label, thief in (("always", Habit("steal")), ("as it judges", QUICK)):
        table = play(f"theft-{label}", "karesansui", [thief, Habit("allow")], rotate=True)
        wins = summaries.wins_by_bot(table)[table["p1_bot"].iloc[0]]
        lead = summaries.margins(table, 0) * (1 - 2 * (summaries.finished(table).index % 2))
        print(f"karesansui: stealing {label}, against never")
        print(f"  wins {shown(wins, '.1%')}, margin {shown(summaries.mean_of(lead))}", flush=True)


if __name__ == "__main__":
    main()
