"""The saved form of a record. `docs/formats.md` describes it.

Variations are listed one after another, not nested, so no game is too long to save.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, Any, Literal, TypeVar

from pydantic import model_validator

from toolkit.catalog.registry import game_class
from toolkit.files.headers import check_format
from toolkit.inputs.errors import InvalidInput, inside, shortened
from toolkit.inputs.forms import UNTIL_FIRST_MISTAKE, Count, Flag, Form, Name
from toolkit.inputs.limits import MOST_MOVES, MOST_VALUES, check_amount
from toolkit.inputs.names import field_of
from toolkit.language.players import checked_names
from toolkit.model.errors import IllegalMove
from toolkit.model.seats import CHANCE
from toolkit.records.node import Node

FORMAT = "boardlab-record"
VERSION = 2

Opened = TypeVar("Opened")
Seat = Literal["person", "own", "random", "greedy", "mcts-easy", "mcts", "mcts-hard", "equilibrium"]


class BrokenRecord(InvalidInput):
    """A saved record with an illegal move. Its arguments are the complaint and `record`."""

    @property
    def record(self) -> Any:
        """The game up to that move."""
        return self.args[1]

    def __str__(self) -> str:
        return str(self.args[0])


class MoveForm(Form):
    move: str
    comment: str = ""

    @model_validator(mode="before")
    @classmethod
    def _a_plain_move_has_no_comment(cls, data: Any) -> Any:
        return {"move": data} if isinstance(data, str) else data


class PlaceForm(Form):
    line: Count  # 0 is the main line, 1 the first variation
    after: Count  # how many moves of that line come first, counted from the start of the game


class VariationForm(PlaceForm):
    moves: Annotated[list[MoveForm], UNTIL_FIRST_MISTAKE]


class VoteForm(Form):
    """A class's vote that is still open."""

    after: Annotated[list[str], UNTIL_FIRST_MISTAKE]  # the moves that lead to its position
    votes: dict[str, Count] = {}
    open_hands: Flag = False
    sees_all: Flag = False


class RecordForm(Form):
    most_values = MOST_VALUES

    format: Name
    version: int
    game: Name
    options: dict[str, Any] = {}
    components: dict[str, Any] = {}
    seats: list[Seat] = []
    names: list[str] = []
    start: dict[str, Any]
    comment: str = ""
    moves: Annotated[list[MoveForm], UNTIL_FIRST_MISTAKE]
    variations: Annotated[list[VariationForm], UNTIL_FIRST_MISTAKE] = []
    current: PlaceForm | None = None
    vote: VoteForm | None = None


def history_to_data(
    root: Node, current: Node, seats: list[str], names: Sequence[str], vote: VoteForm | None
) -> dict[str, Any]:
    lines: list[dict[str, Any]] = [{"moves": []}]
    line_of = {root: 0}
    for node in root.walk():
        for index, child in enumerate(node.children.values()):
            if index == 0:
                line_of[child] = line_of[node]
            else:
                line_of[child] = len(lines)
                lines.append({"line": line_of[node], "after": node.depth, "moves": []})
            entry = {"move": child.move, "comment": child.comment} if child.comment else child.move
            lines[line_of[child]]["moves"].append(entry)
    with inside("not saved"):
        check_amount(len(line_of) - 1, MOST_MOVES, "moves")

    game = root.state.game
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": game.name,
        "options": dict(game.options),
        # All the values, so that the record still replays if our house values change.
        "components": game.components.model_dump(mode="json"),
        **({"seats": list(seats)} if seats else {}),
        **({"names": list(names)} if names else {}),
        "start": root.state.to_position(),
        "comment": root.comment,
        "moves": lines[0]["moves"],
        "variations": lines[1:],
        "current": {"line": line_of[current], "after": current.depth},
        **({"vote": vote.model_dump(exclude_defaults=True)} if vote else {}),
    }


def history_from_data(data: dict[str, Any], opener: Callable[[RecordForm, Node], Opened]) -> Opened:
    """Replay a saved record, and open it at the node where it was saved."""
    check_format(data, FORMAT, VERSION)
    check_amount(_count_moves(data), MOST_MOVES, "moves")
    form = RecordForm.read(data)
    with inside("game"):
        kind = game_class(form.game)
    game = kind(form.options, form.components)
    with inside("start"):
        root = Node(game.position(form.start))
    root.comment = form.comment
    if len(form.seats) not in (0, game.players):
        raise InvalidInput(f"seats: expected {game.players}, found {len(form.seats)}")
    checked_names(form.names, game.players)

    open_at = partial(opener, form.model_copy(update={"vote": None}))  # if a move is illegal
    lines = [_replay(root, form.moves, open_at)]
    for number, variation in enumerate(form.variations, start=1):
        with inside(f"variation {number}"):
            lines.append(_replay(_find(lines, variation), variation.moves, open_at))
    for node in root.walk():
        node.next = next(iter(node.children.values()), None)
    if form.vote:
        with inside("vote"):
            form = form.model_copy(update={"vote": _checked_vote(form.vote, root)})
    with inside("current"):
        return opener(form, _find(lines, form.current) if form.current else lines[0][-1])


def _checked_vote(vote: VoteForm, node: Node) -> VoteForm:
    """With its moves in their standard spelling."""
    try:
        for move in vote.after:
            node = node.reach([node.state.checked(move)])
        votes = {node.state.checked(move): count for move, count in vote.votes.items()}
    except IllegalMove as refusal:
        raise InvalidInput(str(refusal)) from None
    if node.state.to_move in (None, CHANCE):
        raise InvalidInput("after: no player is to move there")
    return vote.model_copy(update={"after": node.moves(), "votes": votes})


def _count_moves(data: dict[str, Any]) -> int:
    """Before they are read, which takes much longer."""
    variations = field_of(data, "variations")
    lines = [data, *variations] if isinstance(variations, list) else [data]
    moves = (field_of(line, "moves") for line in lines if isinstance(line, dict))
    return sum(len(each) for each in moves if isinstance(each, list))


def _replay(node: Node, moves: list[MoveForm], open_at: Callable[[Node], object]) -> list[Node]:
    """The node that a line leaves from, and then the line's own nodes."""
    nodes = [node]
    for entry in moves:
        try:
            node = node.play(entry.move)
        except IllegalMove as refusal:
            place = f"move {node.depth + 1} ({shortened(entry.move)})"
            raise BrokenRecord(f"{place}: {refusal}", open_at(node)) from None
        if entry.comment:
            node.comment = "\n".join(filter(None, [node.comment, entry.comment]))
        nodes.append(node)
    return nodes


def _find(lines: list[list[Node]], place: PlaceForm) -> Node:
    if place.line >= len(lines):
        raise InvalidInput(f"line: no line {place.line} comes before this")
    nodes = lines[place.line]
    first, last = nodes[0].depth, nodes[-1].depth
    if not first <= place.after <= last:
        raise InvalidInput(f"after: expected {first} to {last}, found {place.after}")
    return nodes[place.after - first]
