"""A class's results: learners by rules, the most common wrong moves, and a CSV."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from toolkit.charts.marks import draw_marks
from toolkit.files.reading import FilePath
from toolkit.inputs.errors import InvalidInput, unknown_name
from toolkit.inputs.normalise import plain
from toolkit.screens.screen import Frame, Screen, Still
from toolkit.storage.stores import Store
from toolkit.teaching.hand_ins import HandIns, in_folder, is_ours_or_hidden, person_of
from toolkit.teaching.progress_file import LessonProgress
from toolkit.teaching.results import Sheet, WrongTry, mean_of, percent

MOST_SLIPS = 10
MOST_LISTED = 200  # of the files that were left out, as someone may choose their whole disk


class ResultsScreen(Screen):
    """Files that are chosen in the page are added to those of the folder, and are kept."""

    def __init__(self, folder: FilePath | None, store: Store, origin: str, lang: str) -> None:
        super().__init__(lang)
        files = () if folder is None else in_folder(folder)
        self._hand_ins = HandIns(store, f"{origin} {folder}")
        self._hand_ins.add(files)
        self._lesson = ""
        self._added: list[LessonProgress] = []  # from the files that were chosen last
        self._count_again()

    def _count_again(self) -> None:
        self._sheets = self._hand_ins.sheets()
        if self._lesson not in self._sheets:
            self._show_most_of([each for s in self._sheets.values() for each in s.learners])

    def _show_most_of(self, forms: list[LessonProgress]) -> None:
        """Go to the lesson that has most of this work. On a tie, the one on show stays."""
        begun = {(form.file, form.lesson) for form in forms if form.is_begun}

        def weight(name: str) -> tuple[int, bool, int]:
            own = [e for e in self._sheets[name].learners if (e.file, e.lesson) in begun]
            return len(own), name == self._lesson, sum(each.passed for each in own)

        self._lesson = max(self._sheets, key=weight, default="")

    @property
    def problems(self) -> list[str]:
        return [*self._unread(), *self._passed_over()]

    def csv(self, lesson: str | None = None) -> bytes:
        return self._sheet(lesson or self._lesson).csv(self.words)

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

    # What the page shows

    def compose(self) -> Frame:
        sheet, unread = self._sheets.get(self._lesson), self._unread()
        return {
            "lessons": [[lesson, self._title(lesson)] for lesson in self._sheets],
            "lesson": self._lesson,
            "sheet": sheet and self._sheet_data(sheet),
            "problems": unread[:MOST_LISTED],
            "leftOut": self.words("results:left-out", count=len(unread)),
            "notes": [*self._passed_over(), *(self._doubts(sheet) if sheet else ())],
        }

    def _unread(self) -> list[str]:
        return [f"{file}: {cause}" for file, cause in self._hand_ins.problems.items()]

    def _passed_over(self) -> list[str]:
        words, notes = self.words, []
        for lesson, work, before in self._hand_ins.setbacks():
            title, name = self._sheets[lesson].title(self.lang), work.learner
            notes += [words("results:fewer", name=name, title=title, now=work.passed, was=before)]
        return notes + [
            words(f"results:{how}", file=file, other=other)
            for how, file, other in self._hand_ins.passed_over()
        ]

    def _doubts(self, sheet: Sheet) -> Iterator[str]:
        """Rows that may be one learner's, which only the teacher can tell."""
        by_name, by_id = defaultdict(list), defaultdict(list)
        for each in sheet.learners:
            by_name[plain(each.learner)].append(each.learner)
            by_id[each.learner_id].append(each.learner)
        for names in by_name.values():
            if len(names) > 1:
                yield self.words("results:namesakes", name=names[0], count=len(names))
        for learner_id, names in by_id.items():
            if learner_id and len(names) > 1:
                yield self.words("results:renamed", name=names[0], other=names[1])

    def _title(self, lesson: str) -> str:
        sheet = self._sheets[lesson]
        return self.words("results:lesson", title=sheet.title(self.lang), count=len(sheet.learners))

    def _sheet_data(self, sheet: Sheet) -> dict[str, Any]:
        titles = sheet.rule_titles(self.lang)
        tried = [r for r in sheet.rules if any(own.get(r) is not None for own in sheet.marks)]
        marks = [[own.get(rule) for rule in tried] for own in sheet.marks]
        names = Counter(plain(each.learner) for each in sheet.learners)
        return {
            "kind": sheet.kind,
            "rules": [{"id": rule, "title": titles.get(rule, rule)} for rule in tried],
            "learners": [
                {
                    "person": person_of(each),
                    "name": each.learner,
                    "file": each.file if names[plain(each.learner)] > 1 else None,
                    **dict(
                        zip(("passed", "readiness"), sheet.standing(each, self.words), strict=True)
                    ),
                    "marks": list(map(percent, own)),
                }
                for each, own in zip(sheet.learners, marks, strict=True)
            ],
            "means": [percent(mean_of(column)) for column in zip(*marks, strict=True)],
            "slips": [self._slip_data(slip, sheet, titles) for slip in sheet.slips(MOST_SLIPS)],
        }

    def _slip_data(self, slip: WrongTry, sheet: Sheet, titles: dict[str, str]) -> dict[str, Any]:
        step, words, wrong = sheet.our_step(slip.step), self.words, slip.wrong
        title = step.text("title", self.lang) if step else slip.done.title or slip.step
        kind, question = step.kind if step else slip.done.kind, ""
        if sheet.kind == "check":
            title, how, wrong = titles.get(slip.step, title), "missed", ""
        elif kind in ("move", "puzzle"):
            how, wrong = "played", sheet.move_in_words(slip, self.lang)
        elif kind == "why":
            how, wrong = "blamed", titles.get(wrong, wrong)
        else:
            how, question = "answered", step.text("task", self.lang) if step else ""
            if step and wrong in step.form.choices:
                wrong = step.text(f"choice-{step.form.choices.index(wrong) + 1}", self.lang)
        return {
            "step": title,
            "question": question,
            "how": words(f"results:{how}"),
            "wrong": wrong,
            "learners": slip.learners,
            "who": words("results:learners", count=slip.learners),
        }

    # Requests

    def on_files(
        self,
        files: list[str],
        contents: Sequence[bytes] = (),
        refused: Sequence[list[str]] = (),
        is_more: bool = False,
    ) -> None:
        """`refused` has the name of each file that the page did not send, and the cause.

        Many files come in several requests, and each after the first `is_more`.
        """
        hand_ins, pairs = self._hand_ins, sorted(zip(files, contents, strict=True))
        hand_ins.problems |= {name: cause for name, cause in refused if not is_ours_or_hidden(name)}
        added = hand_ins.add((name, partial(bytes, content)) for name, content in pairs)
        self._added = self._added + added if is_more else added
        self._count_again()
        self._show_most_of(self._added)
        self.tell("done", self.words("results:added", count=len({f.file for f in self._added})))
        try:
            hand_ins.keep(added)
        except (OSError, InvalidInput) as error:
            self.tell("problem", self.words("results:not-kept", cause=str(error)))

    on_folder = on_files

    def on_remove(self, person: str) -> None:
        self._hand_ins.remove(person)
        self._count_again()

    def on_clear(self) -> None:
        self._hand_ins.clear()
        self._count_again()

    def on_lesson(self, lesson: str) -> None:
        self._sheet(lesson)
        self._lesson = lesson

    def on_csv(self) -> None:
        sheet = self._sheet(self._lesson)
        name = self._lesson if sheet.kind == "lesson" else f"{sheet.game}-{sheet.kind}"
        self.download(f"{name}-results.csv", self.csv())
