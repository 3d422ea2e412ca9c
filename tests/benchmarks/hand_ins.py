"""How the time to read a class grows with its size. docs/performance.md gives the figures."""

import json
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.benchmarks.size import sized
from toolkit.screens.classroom.results import ResultsScreen
from toolkit.storage.stores import MemoryStore
from toolkit.teaching.plan import load_plan
from toolkit.teaching.progress_file import outline_of, progress_data

SIZES = sized((300, 1000, 3000), (100, 300))


def write_class(folder, size):
    rng, outline = Random(1), outline_of(load_plan("khiva"))
    for number in range(size):
        data = progress_data(outline.with_(learner=f"Learner {number}", learner_id=f"{number:x}"))
        for step in data["steps"].values():
            wrong = [f"play blue {rng.randint(1, 5)}"] * (rng.random() < 0.3)
            step |= {"passed": rng.random() < 0.8, "wrong": wrong, "slips": wrong}
        Path(folder, f"{number}.json").write_text(json.dumps(data, indent=1))


def seconds(size):
    with TemporaryDirectory() as folder:
        write_class(folder, size)
        times = []
        for _ in range(3):
            start = time.process_time()
            results = ResultsScreen(folder, MemoryStore(), "", "en")
            assert len(results.compose()["sheet"]["learners"]) == size
            times.append(time.process_time() - start)
    return min(times)


def main():
    times = {size: seconds(size) for size in SIZES}
    for size, taken in times.items():
        ratio = (taken / size) / (times[SIZES[0]] / SIZES[0])
        print(f"{size} hand-ins: {taken:.2f} s; the time for each has a ratio of {ratio:.2f}")


if __name__ == "__main__":
    main()
