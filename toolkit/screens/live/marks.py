"""The class results of a live class, which may have to go without names."""

from toolkit.screens.classroom.results import ResultsScreen
from toolkit.screens.live.set_work import outline_for
from toolkit.screens.screen import Frame
from toolkit.storage.stores import MemoryStore
from toolkit.teaching.live.live_class import LiveClass


class MarksScreen(ResultsScreen):
    def __init__(self, live: LiveClass, origin: str, lang: str) -> None:
        super().__init__(live.marks, MemoryStore(), origin, lang)
        self._live = live
        if (work := live.state.assignment) and outline_for(work).lesson in self._sheets:
            self.on_lesson(outline_for(work).lesson)

    def compose(self) -> Frame:
        frame: Frame = super().compose() | {"isOfClass": True}
        if not frame["sheet"]:
            return frame
        rows = frame["sheet"]["learners"]
        if self._live.state.hides_names:
            rows.sort(key=lambda row: row["person"])  # the order of the names would give them away
            frame |= {"notes": [], "problems": []}
            for number, row in enumerate(rows, start=1):
                row |= {"name": self.words("live:nameless", number=number), "file": None}
        for row in rows:
            row["person"] = None  # so that it cannot be deleted here
        return frame
