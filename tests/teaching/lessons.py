"""Small lessons whose answers can be worked out by hand."""

import json
from pathlib import Path

from tests.catalog.five_tribes_ring.positions import NAME, ring
from toolkit.storage.stores import FolderStore
from toolkit.teaching.course import Course
from toolkit.teaching.progress import Progress
from toolkit.teaching.progress_file import outline_of

# The last two turns. P1 leads by the turn card's 1 point.
# take A matches blue for 2 and leaves P2 nothing: +3. take B loots one meeple: +1.
# take D loots one too, and leaves the match to P2: -1.
TWO_TURNS = ring("b,b,,r,", p2={"proviso": False}, market=[], turn=2, rounds=1)
# The last turn, P2's. take A and take B both match blue for 2.
TWO_BEST = ring("b,b,b,r,", p2={"proviso": False}, market=[], turn=3, rounds=1)


def puzzle(state=TWO_TURNS, **fields):
    start = {"options": dict(state.game.options), "position": state.to_position()}
    return {"id": "one", "kind": "puzzle", "title": "One", **start, **fields}


def course_of(plan, file="progress.json"):
    return Course(plan, Progress(outline_of(plan), file, FolderStore()))


def lesson_file(*steps, name="mine.json", **fields):
    head = {"format": "boardlab-lesson", "version": 1, "id": "mine", "game": NAME, "title": "Mine"}
    Path(name).write_text(json.dumps(head | {"steps": steps, **fields}))
    return name
