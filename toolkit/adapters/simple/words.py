"""A simple game's words: a translation where its data folder has one, or else as written."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from toolkit.adapters.simple.base import Saying, SimpleGame
from toolkit.inputs.errors import InvalidInput
from toolkit.language.messages import messages_for
from toolkit.model.events import Event
from toolkit.model.rules import Rule, load_rules

WINNER = "score.winner"  # every game has this rule, so the core has words for it


@dataclass(frozen=True)
class WrittenRule(Rule):
    _written: str = field(repr=False)

    def title(self, lang: str = "en") -> str:
        words, key = messages_for(self._game, lang), f"{self.id}:title"
        return words(key) if words.has_own(key) else _heading(self.id.removeprefix("score."))

    def text(self, lang: str = "en") -> str:
        return messages_for(self._game, lang).translated(self.id, self._written)


class WrittenEvent(Event):
    """Its sentence is the author's own words, unless it names a message in the data folder."""

    def text(self, lang: str = "en") -> str:
        words, key = messages_for(self.game, lang), f"{self.rule}:{self.sentence}"
        return words(key, **self.values) if words.has_own(key) else self.sentence


class RuleEvent(Event):
    """Its sentence is the rule itself."""

    def text(self, lang: str = "en") -> str:
        return messages_for(self.game, lang).translated(self.rule, self.sentence)


def written_event(game: SimpleGame[Any], saying: Saying) -> Event:
    if not isinstance(saying, Saying):
        raise InvalidInput(f"{game.name}: expected self.say(rule, sentence), found {saying!r}")
    rule, sentence, places, values = saying
    kind = WrittenEvent if sentence else RuleEvent
    return kind(game.name, rule, sentence or game.rules[rule], values, places)


def written_rules(game: str, sentences: Mapping[str, str]) -> dict[str, Rule]:
    """A `rules.toml` in the data folder may give their sections and bases."""
    listed, rules = load_rules(game, {}), {}
    for rule_id in dict.fromkeys([*sentences, WINNER]):
        plain = listed.get(rule_id) or Rule(rule_id, "text", "rules", game, {})
        if rule_id in sentences:
            plain = WrittenRule(rule_id, plain.basis, plain.section, game, {}, sentences[rule_id])
        rules[rule_id] = plain
    return rules | {rule.id: rule for rule in listed.values() if rule.section == "core"}


def words_about(game: type[SimpleGame[Any]]) -> dict[str, str]:
    """The docstring's first paragraph is the pitch, and any others say more."""
    paragraphs = inspect.cleandoc(game.__doc__ or "").split("\n\n")
    pitch, *more = (" ".join(paragraph.split()) for paragraph in paragraphs)
    pitch = pitch or next(iter(game().rules.values()))
    return {
        "game:title": vars(game).get("title") or _heading(game.name),  # a variant has its own
        "game:pitch": pitch,
        "game:about": " ".join(more) or pitch,
    }


def _heading(name: str) -> str:
    """
    >>> _heading("three-in-a-row")
    'Three in a row'
    """
    return name.translate(str.maketrans(".-_", "   ")).capitalize()
