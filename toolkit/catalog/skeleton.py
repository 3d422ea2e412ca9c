"""What joins up the parts of a large game: its options, its settings and its base classes."""

from collections.abc import Callable, Mapping
from dataclasses import field, fields
from functools import partial
from types import MethodType
from typing import Any, ClassVar, Concatenate, Generic, ParamSpec, TypeVar, get_type_hints

from toolkit.files.reading import FilePath
from toolkit.language.formatting import seat_name
from toolkit.model.editor import Change, Editor, Table
from toolkit.model.game import Game
from toolkit.model.logic import Facts
from toolkit.model.options import Choice, Limit

Settings = TypeVar("Settings")
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def choice(rule: str, *values: int | str) -> Any:
    """Declare an option that changes `rule` and has a few values. The first is the default."""
    return field(metadata={"option": partial(Choice, rule=rule, values=values)})


def limit(rule: str, default: int, most: int) -> Any:
    """Declare an option that changes `rule` and is a number from 1, or None for no limit."""
    return field(metadata={"option": partial(Limit, rule=rule, default=default, most=most)})


def with_settings(
    function: Callable[Concatenate[Any, Arguments], Result],
) -> Callable[Concatenate[Any, Arguments], Result]:
    """Make a method of a function whose first argument is the game's settings."""

    def method(self: Any, /, *arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        return function(self.settings, *arguments, **named)

    vars(method)["takes_settings"] = function
    return method


class LargeGame(Game[Facts], Generic[Facts, Settings]):
    """A game whose `settings_class` is a dataclass: first its `box`, and then its options."""

    settings_class: ClassVar[type]
    menu_place: ClassVar[int]  # only the main games have one, and a menu offers them first

    def __init_subclass__(cls) -> None:
        _, *options = fields(cls.settings_class)
        cls.offered_options = tuple(each.metadata["option"](each.name) for each in options)
        cls.components_form = get_type_hints(cls.settings_class)["box"]

    def __init__(
        self, options: Mapping[str, Any], components: FilePath | Mapping[str, Any] | None = None
    ) -> None:
        super().__init__(options, components)
        self.settings: Settings = self.settings_class(self.components, **self.options)
        # A search makes so many calls that it pays to skip the wrapper of `with_settings`.
        for name, method in vars(type(self)).items():
            if function := getattr(method, "takes_settings", None):
                setattr(self, name, MethodType(function, self.settings))

    def rule_figures(self) -> dict[str, Any]:
        options = {name: value for name, value in self.options.items() if value is not None}
        return {**self.components.figures(), **options}


class LargeGameEditor(Editor[Facts], Generic[Facts, Settings]):
    """An editor that has its game's settings, and its seats by name."""

    def __init__(self, game: LargeGame[Facts, Settings]) -> None:
        super().__init__(game)
        self.settings = game.settings
        self.seats = {seat_name(seat): seat for seat in range(game.players)}

    def change(
        self, move: str, after: Table, sentence: str, /, *places: str, **values: Any
    ) -> Change[Table]:
        """A move, what it leads to, and what is said about it."""
        return Change(move, after, self.says(sentence, *places, **values))
