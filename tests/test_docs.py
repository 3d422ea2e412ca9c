"""The examples in the docs work, and their links and paths lead somewhere."""

import json
import re
from pathlib import Path

import pytest

import toolkit as tk
from toolkit.catalog.features import games_with
from toolkit.commands.main import main

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = sorted([*ROOT.glob("README.md"), *ROOT.glob("CHANGELOG.md"), *DOCS.rglob("*.md")])

# A Python example, and what it prints if a text block comes next. One marked `py` is not run.
EXAMPLE = re.compile(r"```python\n(.*?)```(?:\n\n```text\n(.*?)```)?", re.DOTALL)


def read(page):
    return page.read_text(encoding="utf-8")


def prose(page):
    return re.sub(r"```.*?```", "", read(page), flags=re.DOTALL)


def examples(page, language, under=""):
    text = read(DOCS / page)
    return re.findall(rf"```{language}\n(.*?)```", text[text.index(under) :], re.DOTALL)


def anchors(page):
    """Those that GitHub gives to the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def for_each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@for_each([page for page in PAGES if "```python" in read(page)])
def test_the_python_runs_and_prints_what_the_page_says(page, own_games, capsys):
    names = {}
    for code, shown in EXAMPLE.findall(read(page)):
        exec(code, names)
        printed = capsys.readouterr().out
        if shown:
            assert printed == shown


@for_each(PAGES)
def test_the_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page))
    assert [link for link in links if not leads_somewhere(link, page)] == []


@for_each(PAGES)
def test_the_paths_exist(page):
    """A placeholder such as `<game>` stands for any name."""
    paths = re.findall(r"`((?:toolkit|tests|data|docs|notebooks|scripts)/[^`\s]*)`", prose(page))
    assert [path for path in paths if not any(ROOT.glob(re.sub(r"<\w+>", "*", path)))] == []


@pytest.mark.parametrize("name", games_with())
def test_each_games_position(name):
    position = json.loads(examples("formats.md", "json", under=f"### {name}\n")[0])
    assert tk.load(name).position(position).moves()


def test_the_record():
    Path("game.json").write_text(examples("formats.md", "json", under="## Records")[0])
    assert tk.Record.load("game.json").moves[-2:] == ["buy lamp", "reveal crowd"]


def test_the_lesson():
    Path("mine.toml").write_text(examples("lessons.md", "toml")[0])
    Path("mine.ja.ftl").write_text(examples("lessons.md", "ftl")[0], encoding="utf-8")
    assert main(["check", "mine.toml"]) == 0
    assert tk.Lesson("mine.toml", "ja").steps[0].title == "青を最後に残す"
