"""Every message and lesson text exists in every language, and says the same things."""

import re

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

import toolkit as tk
from toolkit.catalog.features import games_with
from toolkit.files.bundled import DATA
from toolkit.teaching.plan import load_plan

OTHERS = ("ja", "fa")
SCRIPTS = {"ja": "[\u3040-\u9fff]", "fa": "[\u0620-\u06d3]"}
PLURALS = {"zero", "one", "two", "few", "many", "other"}
CATALOGUES = sorted(path.relative_to(DATA).as_posix() for path in DATA.glob("*/en/*.ftl"))
TERMS = [
    ("karesansui", "ja", "徳, 禅僧, 砂紋タイル, 強奪, 譲渡, 廃棄, 保管, 座禅, 作庭家, 名庭園"),
    ("khiva", "ja", "ラクダ, 茶器, 絨毯, 塩, 宝石"),
    (
        "five-tribes-ring",
        "fa",
        "مهره, منطقه, غنیمت, کارت جن, کارت کالا, کارت امتیاز, کارت نوبت, کارت تبصره",
    ),
]


class Contents(Visitor):
    """The values that a pattern shows, the cases that it tells apart, and its own words."""

    def __init__(self, pattern):
        self.shown, self.selectors, self.cases, self.words = set(), set(), set(), ""
        self.visit(pattern)

    def visit_SelectExpression(self, node):
        self.selectors |= Contents(node.selector).shown
        for variant in node.variants:
            if isinstance(variant.key, ast.Identifier) and variant.key.name not in PLURALS:
                self.cases.add(variant.key.name)
            self.visit(variant.value)

    def visit_VariableReference(self, node):
        self.shown.add(node.id.name)

    def visit_TextElement(self, node):
        self.words += node.value


def messages(source):
    found = {}
    for entry in FluentParser().parse(source).body:
        assert not isinstance(entry, ast.Junk), entry.content
        if isinstance(entry, ast.Message):
            patterns = [("", entry.value)] if entry.value else []
            for name, pattern in patterns + [(a.id.name, a.value) for a in entry.attributes]:
                key = f"{entry.id.name}.{name}"
                assert key not in found, f"{key} is given twice"
                found[key] = Contents(pattern)
    return found


def flaws(english_source, source, lang):
    english, translated = messages(english_source), messages(source)
    found = [f"{key} is missing" for key in english if key not in translated]
    # English needs no names for the notation's own words.
    extra = [key for key in translated if key not in english and not key.startswith("name.")]
    found += [f"{key} is not in English" for key in extra]
    for key in english.keys() & translated.keys():
        ours, theirs = english[key], translated[key]
        given = ours.shown | ours.selectors
        if not ours.shown <= theirs.shown or not theirs.shown | theirs.selectors <= given:
            found.append(f"{key} has other values")
        if ours.cases != theirs.cases:
            found.append(f"{key} has other cases")
        if re.search("[a-z]{4}", theirs.words) and not re.search(SCRIPTS[lang], theirs.words):
            found.append(f"{key} is not translated")
    return found


@pytest.mark.parametrize("lang", OTHERS)
@pytest.mark.parametrize("file", CATALOGUES)
def test_a_catalogue_is_whole(file, lang):
    translation = DATA / file.replace("/en/", f"/{lang}/")
    sources = [path.read_text(encoding="utf-8") for path in (DATA / file, translation)]
    assert flaws(*sources, lang) == []


@pytest.mark.parametrize(
    ("source", "flaw"),
    [
        ("", "won. is missing"),
        ("won = 勝ち", "won. has other values"),
        ("won = { $seat }{ $score }の勝ち", "won. has other values"),
        ("won = { $seat } wins", "won. is not translated"),
    ],
)
def test_the_check_finds_a_planted_flaw(source, flaw):
    assert flaws("won = { $seat } wins", source, "ja") == [flaw]


@pytest.mark.parametrize("lang", OTHERS)
@pytest.mark.parametrize("name", games_with("lesson"))
def test_a_lesson_is_whole(name, lang):
    texts = load_plan(name).texts
    assert texts.translations[lang].keys() == texts.own.keys()
    for key, text in texts.translations[lang].items():
        assert re.search(SCRIPTS[lang], text) or not re.search("[a-z]{4}", text), key


@pytest.mark.parametrize(("name", "lang", "terms"), TERMS)
def test_the_rules_use_the_games_own_terms(name, lang, terms):
    rules = " ".join(rule.title(lang) + rule.text(lang) for rule in tk.load(name).rules.values())
    assert [term for term in terms.split(", ") if term not in rules] == []
