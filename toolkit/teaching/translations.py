"""A lesson's texts in other languages, from Fluent files beside it such as `lesson.ja.ftl`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path

from fluent.syntax import FluentParser, ast

from toolkit.core.errors import InvalidInput, unknown_name
from toolkit.core.files import decode, inside, read_bytes
from toolkit.core.messages import languages
from toolkit.core.scripts import UNSPACED, with_signs_in_place
from toolkit.teaching.lesson_file import LessonForm, StepForm

Texts = dict[str, str]  # by keys such as "lesson.title" and "step-loot.hint-1"


def lesson_texts(form: LessonForm) -> Texts:
    return _given("lesson", {"title": form.title, "notice": form.notice})


def step_texts(form: StepForm) -> Texts:
    fields = ("chapter", "title", "text", "task", "success", "failure")
    texts = {name: getattr(form, name) for name in fields}
    texts |= {f"hint-{number}": hint for number, hint in enumerate(form.hints, start=1)}
    texts |= {tip_name(rule): tip for rule, tip in form.tips.items()}
    if form.kind == "predict":
        texts |= {f"choice-{number}": text for number, text in enumerate(form.choices, start=1)}
    return _given(f"step-{form.id}", texts)


def tip_name(rule: str) -> str:
    return f"tip-{rule.replace('.', '_')}"


def translation_of(lesson: Path, lang: str) -> Path:
    return lesson.with_suffix(f".{lang}.ftl")


def _given(message: str, texts: Mapping[str, str]) -> Texts:
    return {f"{message}.{name}": text for name, text in texts.items() if text}


class Wording:
    """Where a translation has no text, the lesson's own stands."""

    def __init__(self) -> None:
        self.own: Texts = {}
        self.translations: dict[str, Texts] = {}

    def __call__(self, key: str, lang: str) -> str:
        text = self.translations.get(lang, {}).get(key) or self.own.get(key, "")
        return with_signs_in_place(text)

    def read_beside(self, lesson: Path) -> None:
        for lang in languages():
            path = translation_of(lesson, lang)
            if path.is_file():
                with inside(path):
                    self.add(lang, read_bytes(path))

    def add(self, lang: str, content: bytes) -> None:
        self.translations[lang] = _read(decode(content), lang)

    def flaws(self) -> list[str]:
        """What is untranslated, or translates nothing. The lesson opens all the same."""
        found = []
        for lang, texts in self.translations.items():
            if missing := [key for key in self.own if key not in texts]:
                found.append(f"{lang}: no translation of {', '.join(missing)}")
            strays = (key for key in texts if key not in self.own)
            found += [f"{lang}: {unknown_name('text', key, self.own)}" for key in strays]
        return found


def _read(source: str, lang: str) -> Texts:
    texts: Texts = {}
    for entry in FluentParser().parse(source).body:
        assert entry.span is not None
        with inside(f"line {source.count(chr(10), 0, entry.span.start) + 1}"):
            if isinstance(entry, ast.Junk):
                raise InvalidInput(f"not valid Fluent: {entry.annotations[0].message}")
            if not isinstance(entry, ast.Message):
                continue
            if entry.value:
                raise InvalidInput("a text needs a line of its own, such as “    .title = …”")
            for attribute in entry.attributes:
                key = f"{entry.id.name}.{attribute.id.name}"
                if key in texts:
                    raise InvalidInput(f"{key} is given twice")
                texts[key] = _paragraphs("".join(map(_literal, attribute.value.elements)), lang)
    return texts


def _literal(element: ast.TextElement | ast.Placeable) -> str:
    if isinstance(element, ast.TextElement):
        return element.value
    if isinstance(element.expression, ast.StringLiteral):
        return element.expression.parse()["value"]
    raise InvalidInput('a lesson\'s text takes no values; write a brace as {"{"}')


def _paragraphs(text: str, lang: str) -> str:
    space = "" if lang in UNSPACED else " "
    return "\n\n".join(part.replace("\n", space) for part in re.split(r"\n{2,}", text))
