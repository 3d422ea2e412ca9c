"""The form of a lesson file. `docs/lessons.md` describes it for the people who write one."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from toolkit.inputs.errors import unknown_name
from toolkit.inputs.forms import Flag, Form, Name, Positive, Seed, Whole
from toolkit.inputs.limits import MOST_SCRIPT, MOST_STEPS, MOST_VALUES
from toolkit.inputs.names import Names

FORMAT = "boardlab-lesson"
VERSION = 1

Kind = Literal["show", "move", "predict", "why", "play", "puzzle"]
PLAYED = ("move", "play", "puzzle")  # the kinds in which the learner moves

# An id names a progress file, so it must be safe as a file name.
Id = Annotated[Name, Field(pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=80)]
Text = Annotated[str, Field(min_length=1)]

# For each kind of step: the fields that it needs, and those that it may have as well.
FIELDS: dict[Kind, tuple[set[str], set[str]]] = {
    "show": (set(), {"then"}),
    "move": ({"task", "goal"}, {"turns", "until", "script", "hints", "success", "failure"}),
    "predict": ({"task", "choices", "answer"}, {"then", "goal", "hints", "success", "failure"}),
    "why": ({"task", "move", "choices"}, {"hints", "success", "failure"}),
    "play": ({"task"}, {"bots", "tips", "hints", "success"}),
    "puzzle": (set(), {"task", "turns", "depth", "hints", "success", "failure"}),
}
_OF_SOME_KINDS = {name for needed, allowed in FIELDS.values() for name in needed | allowed}


class Goal(Form):
    """What the moves of a step must bring about. Every part that is given must hold."""

    rules: list[str] = []  # each of these acts
    values: dict[str, Any] = {}  # and the first does so with these values
    avoid: list[str] = []  # none of these acts
    gain: Whole | None = None  # the learner's score rises by at least this
    win: Flag = False  # the game ends, and the learner alone wins

    @model_validator(mode="after")
    def _asks_for_something(self) -> Self:
        if not (self.rules or self.avoid or self.win or self.gain is not None):
            raise ValueError("a goal needs at least one of rules, avoid, gain and win")
        if self.values and not self.rules:
            raise ValueError("values belong to the first of the goal's rules, and it has none")
        return self


class StepForm(Form):
    id: Id
    kind: Kind
    title: Text
    text: str = ""
    chapter: str = ""  # left out, the chapter goes on
    short: Flag = False  # it is on the short path, which is enough to start playing
    rules: list[str] = []
    point_at: list[str] = []
    seat: str = ""  # the learner's, such as "P1", if it is not the one to move
    see_all: Flag = False
    remember: Flag = True
    was: list[Name] = []  # its earlier fingerprints, so that learners keep their marks

    options: dict[str, Any] = {}
    components: dict[str, Any] = {}
    position: dict[str, Any] | None = None
    seed: Seed | None = None
    before: list[str] = []

    task: str = ""
    controls: str = ""  # what to click or watch, which is not said where nothing can be clicked
    hints: list[Text] = []
    success: str = ""
    failure: str = ""
    goal: Goal | None = None
    turns: Annotated[Positive, Field(le=10)] = 1
    depth: Positive | None = None  # of a puzzle; left out, to the end of the game
    until: str = ""
    script: list[str] = []
    then: list[str] = []
    choices: list[Text] = []
    answer: str = ""
    move: str = ""
    bots: dict[str, str] = {}
    tips: dict[str, Text] = {}

    @model_validator(mode="after")
    def _has_the_fields_of_its_kind(self) -> Self:
        needed, allowed = FIELDS[self.kind]
        for name in sorted(needed | (set() if self.kind == "puzzle" else {"text"})):
            if not getattr(self, name):
                raise ValueError(f"a {self.kind} step needs the field {name!r}")
        if stray := sorted(self.model_fields_set & _OF_SOME_KINDS - needed - allowed):
            raise ValueError(f"the field {stray[0]!r} has no place in a {self.kind} step")
        if (self.position is None) == (self.seed is None):
            raise ValueError("give either a position or a seed")
        if self.depth is not None and self.depth < self.turns:
            raise ValueError("depth: the solver must look at least as many turns ahead as `turns`")
        if self.choices and not len(set(self.choices)) == len(self.choices) >= 2:
            raise ValueError("give at least two choices, all different")
        if self.kind == "predict" and Names(self.choices).find(self.answer) is None:
            unknown = unknown_name("choice", self.answer, self.choices)
            raise ValueError(f"the answer is not one of the choices: {unknown}")
        return self


class LessonForm(Form):
    most_values = MOST_VALUES

    format: Name
    version: int
    id: Id
    game: Name
    title: Text
    notice: str = ""
    options: dict[str, Any] = {}
    position: dict[str, Any] = {}  # what the steps' positions have in common
    script: Annotated[list[str], Field(max_length=MOST_SCRIPT)] = []  # follows each step's own
    steps: Annotated[list[dict[str, Any]], Field(min_length=1, max_length=MOST_STEPS)]
