"""The votes that pupils cast on their own devices."""

import json
from hashlib import sha256

from pydantic import BaseModel

from toolkit.records.node import Node


class Poll(BaseModel):
    question: str  # see `question_at`
    ballots: dict[str, str] = {}  # a move for each pupil's id
    is_closed: bool = False
    hides_tally: bool = False


def question_at(node: Node) -> str:
    """The same for the same position, even after a restart."""
    start = node.path()[0].state
    parts = [start.game.name, start.to_position(), node.moves()]
    return sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
