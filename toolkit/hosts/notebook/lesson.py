"""`tk.Lesson`."""

import os
from typing import Any

from toolkit.files.reading import FilePath
from toolkit.hosts.notebook.traits import ScreenTrait
from toolkit.hosts.notebook.widget import ScreenWidget
from toolkit.screens.lesson.screen import LessonScreen
from toolkit.storage.stores import FolderStore, MemoryStore
from toolkit.teaching.learners import Learners
from toolkit.teaching.plan import load_plan
from toolkit.teaching.step import Step
from toolkit.web.assets import script, styles


class Lesson(ScreenWidget):
    """A game's lesson by its name, its puzzles by `"<name>-puzzles"`, or a lesson file's path.

    Progress is kept in `boardlab-progress/` in the working folder, and the lesson resumes from
    it. Several learners can share the folder. `progress` may be the path of one learner's own
    file, or False to keep none.

    `step` and `lang` are traits, to observe, set or link. `state` can be observed and linked from.

    >>> import toolkit as tk
    >>> lesson = tk.Lesson("khiva", progress=False)
    >>> lesson.step = 2
    >>> lesson.state == lesson.steps[2].state
    True
    """

    _esm = script("lesson.js")
    _css = styles("lesson.css")

    screen: LessonScreen
    step = ScreenTrait(help="The current step's index in `steps`.")
    state = ScreenTrait(read_only=True, help="The position on the lesson's board.")

    def __init__(
        self, lesson: FilePath, lang: str = "en", *, progress: FilePath | bool = True, **traits: Any
    ) -> None:
        plan = load_plan(lesson)
        store = FolderStore() if progress else MemoryStore()
        file = None if isinstance(progress, bool) else os.fspath(progress)
        step = traits.pop("step", None)
        super().__init__(LessonScreen(plan, Learners(store, file), lang), **traits)
        if step is not None:
            self.step = step

    @property
    def steps(self) -> tuple[Step, ...]:
        """Each has an `id`, `kind`, `title`, `chapter`, `state`, and the `rules` it teaches."""
        return tuple(step.in_language(self.lang) for step in self.screen.course.plan.steps)
