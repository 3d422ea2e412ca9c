"""The class results of a live class, which may have to go without names."""

from typing import Any

from toolkit.screens.classroom.results import ResultsScreen
from toolkit.screens.live.set_work import outline_for
from toolkit.screens.screen import Frame
from toolkit.storage.stores import MemoryStore
from toolkit.teaching.live.live_class import LiveClass
from toolkit.teaching.practice.sheets import practice_sheet


class MarksScreen(ResultsScreen):
    def __init__(self, live: LiveClass, origin: str, lang: str) -> None:
        super().__init__(live.marks, MemoryStore(), origin, lang)
        self._live = live
        if work := live.state.assignment:
            lesson = outline_for(work).lesson
            sheet = practice_sheet(lesson) if work.kind == "practice" else lesson
            if sheet in self._sheets:
                self.on_lesson(sheet)

    def compose(self) -> Frame:
        frame: Frame = super().compose() | {"isOfClass": True}
        if not frame["sheet"]:
            return frame
        rows = frame["sheet"]["learners"]
        if self._live.state.hides_names:
            frame |= {"notes": [], "problems": []}
            self._number(rows)
        for row in rows:
            row["person"] = None  # so that it cannot be deleted here
        return frame

    def _number(self, rows: list[dict[str, Any]]) -> None:
        """As on the Class page. Whoever has been removed comes after the rest."""
        numbers = self._live.numbers()
        ids = [each.learner_id for each in self._sheets[self._lesson].learners]
        for removed in sorted(set(ids) - numbers.keys()):
            numbers[removed] = len(numbers) + 1
        for row, number in zip(rows, [numbers[each] for each in ids], strict=True):
            name = self.words("live:nameless", number=number)
            row |= {"name": name, "file": None, "person": number}
        rows.sort(key=lambda row: row["person"])
