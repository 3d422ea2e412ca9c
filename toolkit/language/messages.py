"""Words are data: Fluent catalogues turn a key and its values into a sentence.

The catalogues are the files in `data/core/<lang>/` and `data/<game>/<lang>/`. A Fluent id cannot
hold a dot, so the key `move.take:empty` is the attribute `.empty` of the message `move_take`.
A game's catalogue is asked first, so it can add sentences to the core's rules. What a game has
not translated is said in English, or as the author of a simple game wrote it. In any message,
`$goal` is the word for what a seat plays for.
"""

import re
import sys
from collections.abc import Callable, Mapping
from decimal import localcontext
from functools import cache, lru_cache
from typing import Any

from fluent.runtime import FluentBundle, resolver
from fluent.syntax import FluentParser

from toolkit.files.bundled import DATA
from toolkit.files.game_data import GAME_DATA, GameData, data_folder
from toolkit.files.reading import decode, read_bytes
from toolkit.inputs.errors import InvalidInput, inside, unknown_name
from toolkit.language.players import NAMES, called
from toolkit.language.writing_systems import RIGHT_TO_LEFT, UNSPACED, listed, with_signs_in_place

# A list of moves can have any length. Fluent's limit on the number of parts still stops a message
# that multiplies itself.
resolver.MAX_PART_LENGTH = sys.maxsize
# More than Python will write out. The default is 28, and the greatest is very slow in a browser.
MOST_DIGITS = 5000
_SEAT = re.compile("P[1-9]")

# For a game with too many things to list their names: what makes one up, or else gives None.
NAME_MAKERS: dict[str, Callable[[str, "Messages"], str | None]] = {}


def languages() -> list[str]:
    found = {path.parent.name for path in (DATA / "core").glob("*/*.ftl")}
    return sorted(found, key=lambda lang: (lang != "en", lang))


@cache
def language_name(lang: str) -> str:
    (_, message) = _parsed(decode(read_bytes(DATA / "core" / lang / "language.ftl"))).body
    return str(message.value.elements[0].value)


def check_language(lang: Any) -> None:
    if lang not in languages():
        raise InvalidInput(f"lang: {unknown_name('language', lang, languages())}")


class Messages:
    """Every message of the core and of one game, in one language."""

    def __init__(self, game: str, lang: str) -> None:
        check_language(lang)
        self.lang = lang
        self._game = game
        self.direction = "rtl" if lang in RIGHT_TO_LEFT else "ltr"
        functions: dict[str, Any] = {
            "SEAT": self._seats,
            "NAME": self._names,
            "EITHER": lambda words: self._names(words, "list:either"),
            "ONE_OF": lambda moves: self._list(str(moves).split("\t"), "list:either"),
            "MOVES": lambda moves: self._list(str(moves).split("\t")),
        }
        # A board asks for nearly the same sentences after every click.
        self._sentence = lru_cache(maxsize=4096, typed=True)(self._format)
        self.has = lru_cache(maxsize=4096)(self._has)
        _, self._written, has_payoffs = GAME_DATA.get(game, GameData())
        self._english: Messages = self if lang == "en" else messages_for(game, "en")
        # Isolating each value keeps notation left to right inside a right-to-left sentence.
        self.bundle = FluentBundle([lang], functions, use_isolating=self.direction == "rtl")
        for path in sorted((data_folder(game) / lang).glob("[!.]*.ftl")):  # macOS adds "._*"
            with inside(path):
                self.bundle.add_resource(_parsed(decode(read_bytes(path))))
        self._core: FluentBundle = (
            self.bundle if game == "core" else messages_for("core", lang).bundle
        )
        goal = _pattern(self._core, "goal:payoff" if has_payoffs else "goal:margin")
        self._goal, _ = self._core.format_pattern(goal)

    def __call__(self, key: str, /, **values: Any) -> str:
        """The sentence for `key`. A missing message or value raises KeyError."""
        return self._sentence(key, NAMES.get(), **_flatten(values))

    def _format(self, key: str, _names: tuple[str, ...], /, **values: Any) -> str:
        """It takes the players' names only so that the cache tells them apart."""
        if key in self._written:
            return self.translated(key, self._written[key])
        return self.from_files(key, values)

    def from_files(self, key: str, values: dict[str, Any]) -> str:
        is_own = _pattern(self.bundle, key) is not None
        if not is_own and self.has_own(key):
            return self._english.from_files(key, values)
        bundle = self.bundle if is_own else self._core
        pattern = _pattern(bundle, key)
        if pattern is None:
            message, _, attribute = key.partition(":")
            name = ".".join(filter(None, [message.replace(".", "_"), attribute]))
            raise KeyError(f"no message {name} in data/<game or core>/{self.lang}/*.ftl")
        with localcontext(prec=MOST_DIGITS):
            text, errors = bundle.format_pattern(pattern, {"goal": self._goal, **values})
        if errors:
            raise KeyError(f"message {key!r}: {errors[0]}")
        return with_signs_in_place(str(text).replace("\n", "" if self.lang in UNSPACED else " "))

    def _has(self, key: str) -> bool:
        return key in self._written or self.has_own(key) or _pattern(self._core, key) is not None

    def has_own(self, key: str) -> bool:
        """Whether the game's data folder has the message, in this language or in English."""
        return any(_pattern(words.bundle, key) is not None for words in (self, self._english))

    def translated(self, key: str, written: str) -> str:
        """Words from a simple game's class, in this language if its data folder has them.

        Once they differ from the English there, its translations are of some other sentence.
        """
        english = self._english
        is_stale = english.has_own(key) and english.from_files(key, {}) != written
        return self.from_files(key, {}) if self.has_own(key) and not is_stale else written

    def group(self, message: str) -> dict[str, str]:
        """All the attributes of one of the core's messages, such as a widget's labels."""
        names = self._core.get_message(message).attributes
        return {name: self(f"{message}:{name}") for name in names}

    def name(self, word: str) -> str:
        """What a word of the notation, such as "pink", "pink 3" or "P2", is called here."""
        if _SEAT.fullmatch(word):
            return called(int(word[1]) - 1)
        if (make := NAME_MAKERS.get(self._game)) and (made := make(word, self)):
            return made
        first, space, number = word.partition(" ")
        return self(f"name:{first}") + space + number if self.has(f"name:{first}") else word

    def _names(self, words: object, joined_by: str = "list") -> str:
        return self._list([self.name(word) for word in str(words).split("\t")], joined_by)

    def _seats(self, seats: object) -> str:
        return self._list([called(int(seat)) for seat in str(seats).split("\t")])

    def _list(self, items: list[str], joined_by: str = "list") -> str:
        if len(items) == 1:
            return items[0]
        most = listed(items[:-1], self("list:comma"), self.direction)
        return self(joined_by, most=most, last=items[-1])


@lru_cache(maxsize=256)
def _parsed(source: str) -> Any:
    """Parsing is slow, and registering a game has every catalogue read again."""
    return FluentParser(with_spans=False).parse(source)


def _pattern(bundle: FluentBundle, key: str) -> Any:
    message_id, _, attribute = key.partition(":")
    message_id = message_id.replace(".", "_")
    if not bundle.has_message(message_id):
        return None
    message = bundle.get_message(message_id)
    return message.attributes.get(attribute) if attribute else message.value


def _flatten(values: Mapping[str, Any]) -> dict[str, Any]:
    """Fluent takes only text and numbers, so lists reach our functions joined by tabs."""
    return {
        name: "\t".join(map(str, value)) if isinstance(value, tuple | list) else value
        for name, value in values.items()
    }


@cache
def messages_for(game: str = "core", lang: str = "en") -> Messages:
    return Messages(game, lang)
