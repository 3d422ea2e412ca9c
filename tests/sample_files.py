"""The files in `samples/`, by names such as "records/khiva.json"."""

from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"


def samples(folder="*"):
    return sorted(path.relative_to(SAMPLES).as_posix() for path in SAMPLES.glob(f"{folder}/*"))


def game_of(name):
    return Path(name).name.partition(".")[0]
