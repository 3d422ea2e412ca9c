"""A class's results in a game's practice: its check, and all the questions that were answered."""

from toolkit.catalog.registry import OURS
from toolkit.language.messages import Messages, messages_for
from toolkit.teaching.practice.recall import check_so_far, is_ready, practice_id
from toolkit.teaching.progress_file import LessonProgress
from toolkit.teaching.results import Sheet, WrongTry


def sheets_of(name: str, learners: list[LessonProgress]) -> dict[str, Sheet]:
    """Everyone's work in one lesson, which in a game's practice makes two sheets."""
    if learners[0].lesson != practice_id(learners[0].game):
        return {name: Sheet(learners)}
    sheets: dict[str, Sheet] = {name: CheckSheet(learners)}
    if any(map(_has_practised, learners)):
        sheets[practice_sheet(name)] = PracticeSheet(learners)
    return sheets


def practice_sheet(lesson: str) -> str:
    return f"{lesson}.all"


def _has_practised(work: LessonProgress) -> bool:
    in_check = sum(step.is_begun for step in check_so_far(work).steps.values())
    return sum(each.asked for each in work.recall.values()) > in_check


class CheckSheet(Sheet):
    """Its steps are the questions of each learner's best check, or of one that is under way."""

    kind = "check"

    def __init__(self, learners: list[LessonProgress]) -> None:
        super().__init__(list(map(check_so_far, learners)))

    def title(self, lang: str) -> str:
        return _title(self, "check", lang) if self.game in OURS else super().title(lang)

    def standing(self, work: LessonProgress, words: Messages) -> tuple[str, str]:
        return check_standing(work, words)

    def counts(self, work: LessonProgress, words: Messages) -> dict[str, object]:
        asked = sum(step.is_begun for step in work.steps.values())
        return {"questions": asked, "right": work.passed, "result": check_standing(work, words)[1]}


def check_standing(work: LessonProgress, words: Messages) -> tuple[str, str]:
    """How many were right of those answered, and what that means."""
    work = check_so_far(work)
    if not (answered := sum(step.is_begun for step in work.steps.values())):
        return "", words("results:no-check")
    if answered < len(work.steps):
        return f"{work.passed}/{answered}", words("results:unfinished")
    verdict = "results:ready" if is_ready(work) else "results:not-ready"
    return f"{work.passed}/{answered}", words(verdict)


class PracticeSheet(Sheet):
    kind = "practice"

    def marks_of(self, work: LessonProgress) -> dict[str, float | None]:
        return {rule: each.right / each.asked for rule, each in work.recall.items() if each.asked}

    def title(self, lang: str) -> str:
        return _title(self, "all", lang) if self.game in OURS else practice_sheet(self.game)

    def slips(self, most: int) -> list[WrongTry]:
        return []  # each learner has other positions

    def standing(self, work: LessonProgress, words: Messages) -> tuple[str, str]:
        return "{}/{}".format(*right_and_asked(work)), ""

    def counts(self, work: LessonProgress, words: Messages) -> dict[str, object]:
        right, asked = right_and_asked(work)
        return {"questions": asked, "right": right}


def right_and_asked(work: LessonProgress) -> tuple[int, int]:
    known = work.recall.values()
    return sum(each.right for each in known), sum(each.asked for each in known)


def _title(sheet: Sheet, kind: str, lang: str) -> str:
    words = messages_for(sheet.game, lang)
    return words(f"practice:{kind}-title", game=words("game:title"))
