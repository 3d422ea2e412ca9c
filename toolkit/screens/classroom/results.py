"""A class's results: learners by rules, the most common wrong moves, and a CSV."""

from functools import partial
from typing import Any

from toolkit.catalog.registry import load
from toolkit.charts.marks import draw_marks
from toolkit.files.reading import FilePath
from toolkit.inputs.errors import InvalidInput, unknown_name
from toolkit.language.formatting import line_of
from toolkit.screens.screen import Frame, Screen, Still
from toolkit.teaching.results import (
    Sheet,
    WrongTry,
    bundled_plan,
    gather,
    in_folder,
    mean_of,
    percent,
)

MOST_SLIPS = 10


class ResultsScreen(Screen):
    def __init__(self, folder: FilePath | None, lang: str) -> None:
        super().__init__(lang)
        self._sheets, self.problems = gather(() if folder is None else in_folder(folder))
        self._lesson = self._most_taken()

    def csv(self, lesson: str | None = None) -> bytes:
        return self._sheet(lesson or self._lesson).csv()

    def still(self) -> Still:
        """The class's mean for each rule. A notebook may be shared, so it names no learner."""
        words, marks = self.words, []
        title = self._title(self._lesson) if self._sheets else words("class-label:results")
        if self._sheets:
            data = self._sheet_data(self._sheets[self._lesson])
            marks = list(zip([rule["title"] for rule in data["rules"]], data["means"], strict=True))
        text = "\n".join([title, *(f"{rule}: {mean}%" for rule, mean in marks)])
        return Still(draw_marks(title, marks), text)

    def _sheet(self, lesson: str) -> Sheet:
        if not self._sheets:
            raise InvalidInput("no progress file has been read")
        if lesson not in self._sheets:
            raise InvalidInput(unknown_name("lesson", lesson, self._sheets))
        return self._sheets[lesson]

    def _most_taken(self) -> str:
        return max(self._sheets, key=lambda lesson: len(self._sheets[lesson].learners), default="")

    def compose(self) -> Frame:
        count = len(self.problems)
        return {
            "lessons": [[lesson, self._title(lesson)] for lesson in self._sheets],
            "lesson": self._lesson,
            "sheet": self._sheet_data(self._sheets[self._lesson]) if self._sheets else None,
            "problems": self.problems,
            "leftOut": self.words("results:left-out", count=count),
        }

    def _title(self, lesson: str) -> str:
        learners, plan = self._sheets[lesson].learners, bundled_plan(lesson)
        title = plan.text("title", self.lang) if plan else learners[0].progress.title
        return self.words("results:lesson", title=title or lesson, count=len(learners))

    def _sheet_data(self, sheet: Sheet) -> dict[str, Any]:
        rules = load(sheet.learners[0].progress.game).rules
        titles = {name: rule.title(self.lang) for name, rule in rules.items()}
        tried = [r for r in sheet.rules if any(e.mastery(r) is not None for e in sheet.learners)]
        marks = [[each.mastery(rule) for rule in tried] for each in sheet.learners]
        names = [each.name for each in sheet.learners]
        return {
            "rules": [{"id": rule, "title": titles.get(rule, rule)} for rule in tried],
            "learners": [
                {
                    "name": each.name,
                    "file": each.file if names.count(each.name) > 1 else None,
                    "passed": f"{each.passed}/{len(each.progress.steps)}",
                    "marks": list(map(percent, own)),
                }
                for each, own in zip(sheet.learners, marks, strict=True)
            ],
            "means": [percent(mean_of(column)) for column in zip(*marks, strict=True)],
            "slips": [self._slip_data(slip, sheet, titles) for slip in sheet.slips()[:MOST_SLIPS]],
        }

    def _slip_data(self, slip: WrongTry, sheet: Sheet, titles: dict[str, str]) -> dict[str, Any]:
        done, plan = sheet.steps[slip.step], bundled_plan(self._lesson)
        step = next((each for each in plan.steps if each.id == slip.step), None) if plan else None
        wrong = titles.get(slip.wrong, slip.wrong)
        if done.kind in ("move", "puzzle"):
            wrong = line_of(slip.wrong.split(", "))
        elif step and step.kind == "predict" and wrong in step.form.choices:
            wrong = step.text(f"choice-{step.form.choices.index(wrong) + 1}", self.lang)
        title = step.text("title", self.lang) if step else done.title or slip.step
        return {"step": title, "wrong": wrong, "learners": slip.learners}

    def on_files(self, files: list[str], contents: list[bytes]) -> None:
        pairs = sorted(zip(files, contents, strict=True))
        self._sheets, self.problems = gather((name, partial(bytes, each)) for name, each in pairs)
        self._lesson = self._most_taken()

    on_folder = on_files

    def on_lesson(self, lesson: str) -> None:
        self._sheet(lesson)
        self._lesson = lesson

    def on_csv(self) -> None:
        self.download(f"{self._lesson}-results.csv", self.csv())
