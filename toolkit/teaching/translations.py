"""A lesson's texts in other languages, from Fluent files beside it such as `lesson.ja.ftl`."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from fluent.syntax import FluentParser, ast

from toolkit.files.reading import decode, read_bytes
from toolkit.inputs.errors import InvalidInput, inside, shortened
from toolkit.inputs.limits import MOST_CHARACTERS, check_amount, too_deep
from toolkit.inputs.names import Names
from toolkit.inputs.normalise import plain
from toolkit.language.messages import languages
from toolkit.language.writing_systems import UNSPACED, with_signs_in_place
from toolkit.teaching.lesson_file import LessonForm, StepForm

Texts = dict[str, str]  # by keys such as "lesson.title" and "step-loot.hint-1"

# What comes before the "=" of a line that starts a message or one of its texts.
_MESSAGE = re.compile(r"(lesson|step-[a-z0-9-]+) ?=")
_TEXT = re.compile(r"\. ?([a-z][a-z0-9_-]*) ?=")
_HEAD = re.compile("[^=\uff1d]*[=\uff1d]")


def lesson_texts(form: LessonForm) -> Texts:
    return _given("lesson", {"title": form.title, "notice": form.notice})


def step_texts(form: StepForm) -> Texts:
    fields = ("chapter", "title", "text", "task", "controls", "success", "failure")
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


def beside(path: Path) -> Path | None:
    """The file of that name, in whatever case, as Windows and macOS would find it."""
    if path.is_file():
        return path
    name = Names(each.name for each in path.parent.glob("*")).find(path.name)
    return path.with_name(name) if name else None


def _given(message: str, texts: Mapping[str, str]) -> Texts:
    return {f"{message}.{name}": text for name, text in texts.items() if text}


class LessonTexts:
    """Where a translation has no text, the lesson's own stands."""

    def __init__(self) -> None:
        self.own: Texts = {}
        self.translations: dict[str, Texts] = {}

    def __call__(self, key: str, lang: str) -> str:
        text = self.translations.get(lang, {}).get(key) or self.own.get(key, "")
        return with_signs_in_place(text)

    def read_beside(self, lesson: Path) -> None:
        for lang in languages():
            if path := beside(translation_of(lesson, lang)):
                with inside(path):
                    self.add(lang, read_bytes(path))

    def add(self, lang: str, content: bytes) -> None:
        self.translations[lang] = Names(self.own).read_keys("text", read_translation(content, lang))

    def flaws(self) -> list[str]:
        """What is untranslated. The lesson opens all the same."""
        found = []
        for lang, texts in self.translations.items():
            if missing := [key for key in self.own if key not in texts]:
                found.append(f"{lang}: no translation of {', '.join(missing)}")
        return found


def read_translation(content: bytes, lang: str) -> Texts:
    source = decode(content)
    check_amount(len(source), MOST_CHARACTERS, "characters")
    texts: Texts = {}
    for line, entry in _entries("\n".join(map(_with_standard_head, source.split("\n")))):
        with inside(f"line {line}"):
            if isinstance(entry, ast.Junk):
                raise InvalidInput(f"not valid Fluent: {entry.annotations[0].message}")
            if not isinstance(entry, ast.Message):
                continue
            if entry.value:
                raise InvalidInput("a text needs a line of its own, such as “    .title = …”")
            for attribute in entry.attributes:
                key = plain(f"{entry.id.name}.{attribute.id.name}")
                if key in texts:
                    raise InvalidInput(f"{shortened(key)} is given twice")
                texts[key] = _paragraphs("".join(map(_literal, attribute.value.elements)), lang)
    return texts


def _with_standard_head(line: str) -> str:
    """Fluent wants ASCII names, and indents of plain spaces. The text itself stays as it is."""
    if not line.strip():
        return ""
    if head := _HEAD.match(line):
        rest = line[head.end() :]
        if found := _TEXT.fullmatch(plain(head[0])):
            return f"    .{found[1]} ={rest}"
        if (found := _MESSAGE.fullmatch(plain(head[0]))) and not rest.strip():
            return f"{found[1]} ="
    return re.sub(r"^[\t\u3000\xa0]+", "    ", line)


def _entries(source: str) -> Iterator[tuple[int, ast.EntryType]]:
    """Each with the number of its first line."""
    try:
        entries = FluentParser().parse(source).body
    except RecursionError:
        raise too_deep() from None
    line, counted = 1, 0
    for entry in entries:
        assert entry.span is not None
        line += source.count("\n", counted, entry.span.start)
        counted = entry.span.start
        yield line, entry


def _literal(element: ast.TextElement | ast.Placeable) -> str:
    if isinstance(element, ast.TextElement):
        return element.value
    if isinstance(element.expression, ast.StringLiteral):
        try:
            return element.expression.parse()["value"]
        except ValueError:
            raise InvalidInput(f"{shortened(element.expression.value)} is no character") from None
    raise InvalidInput('a lesson\'s text takes no values; write a brace as {"{"}')


def _paragraphs(text: str, lang: str) -> str:
    space = "" if lang in UNSPACED else " "
    return "\n\n".join(part.replace("\n", space) for part in re.split(r"\n{2,}", text))
