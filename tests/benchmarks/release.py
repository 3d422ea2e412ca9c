"""Our speed beside an earlier release's, in one run. docs/performance.md gives the figures.

Name a kind of work or a game to measure only those: python -m tests.benchmarks.release review khiva
"""

import io
import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import toolkit as tk
from tests.benchmarks.size import ARGUMENTS, sized
from toolkit.search.match import Match

RELEASE = "520a85b"
ROOT = Path(__file__).resolve().parents[2]
WORK = Path(__file__).with_name("release_work.py")

# The work, its game, the target and the number of rounds.
ROWS = [
    ("play", "khiva", 1.5, 5),
    ("play", "karesansui", 1.5, 5),
    ("play", "five-tribes", 1.5, 5),
    ("greedy", "khiva", 8, 3),
    ("best_turns", "five-tribes", 3, 3),
    ("mcts", "five-tribes", 1, 3),
    ("mcts", "five-tribes-ring", 1, 1),
    ("mcts", "khiva", 1, 1),
    ("mcts", "karesansui", 1, 1),
    ("review", "five-tribes", 4, 3),
    ("review", "five-tribes-ring", 4, 3),
    ("review", "khiva", 4, 3),
    ("review", "karesansui", 4, 3),
]


def export_release(folder):
    archive = subprocess.check_output(["git", "archive", RELEASE, "toolkit", "data"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")


def job_of(work, name, seed):
    """Both versions get the same game, which two hasty greedy bots have played."""
    bots = {seat: tk.bot("greedy", seed=seed + seat, lines=30) for seat in range(2)}
    match = Match(tk.Record(tk.load(name).new(seed)), bots, seed)
    match.catch_up()
    return json.dumps({"work": work, "game": name, "seed": seed, "moves": match.record.moves})


def seconds(version, job):
    """In a fresh process, so that nothing is remembered, and in a folder that it may litter."""
    with TemporaryDirectory() as folder:
        environment = os.environ | {"PYTHONPATH": str(version)}
        command = [sys.executable, "-P", WORK]
        return float(
            subprocess.check_output(command, input=job, text=True, cwd=folder, env=environment)
        )


def compare(release, work, name, target, rounds):
    """The two take turns, so that a slow spell of the machine falls on both."""
    jobs = [job_of(work, name, seed) for seed in range(sized(rounds, 1))]
    times = [(seconds(release, job), seconds(ROOT, job)) for job in jobs]
    ratios = [then / now for then, now in times]
    then, now = map(median, zip(*times, strict=True))
    print(
        f"{work}, {name}: {then:.2f} s then, {now:.2f} s now, ratio {median(ratios):.2f} "
        f"({min(ratios):.2f} to {max(ratios):.2f}), target {target}: "
        f"{'met' if median(ratios) >= target else 'MISSED'}",
        flush=True,
    )


def main(wanted):
    with TemporaryDirectory() as release:
        export_release(release)
        for row in ROWS:
            if set(wanted) <= set(row[:2]):
                compare(release, *row)


if __name__ == "__main__":
    main(ARGUMENTS)
