"""The words and controls of a lesson, as data for the page. Answers stay in the kernel."""

import re
from collections import Counter
from typing import Any

from toolkit.language.formatting import signed
from toolkit.language.messages import Messages
from toolkit.teaching.attempts import Attempt, Puzzle, Question
from toolkit.teaching.course import Course
from toolkit.teaching.goals import gain_of
from toolkit.teaching.lesson_file import PLAYED
from toolkit.teaching.puzzle_text import praise, refutation, step_text
from toolkit.teaching.step import Step, refusal_of, right_choices
from toolkit.teaching.translations import tip_name

MOST_EVENTS = 5
_SENTENCE_END = re.compile(r"(?<=\.) |(?<=。)")


def contents_data(course: Course, words: Messages) -> dict[str, Any]:
    plan, path = course.plan, course.path
    steps = [plan.steps[index].in_language(words.lang) for index in path]
    passed = [course.progress.of(step.id).passed for step in steps]
    at = path.index(course.index)
    whole = plan.numbering(path)
    return {
        "title": plan.text("title", words.lang),
        "notice": plan.text("notice", words.lang),
        "at": at,
        "place": words("lesson:step", number=whole.index(course.index) + 1, count=len(whole)),
        "tally": words("lesson:passed", passed=sum(passed), count=len(path)),
        "hasShortPath": bool(plan.short_path) and not course.only,
        "isShort": course.is_short,
        "numbers": [whole.index(index) + 1 for index in path],
        "steps": [
            {"index": index, "title": step.title, "chapter": step.chapter, "isPassed": is_passed}
            for index, step, is_passed in zip(path, steps, passed, strict=True)
        ],
    }


def card_data(attempt: Attempt, words: Messages, lang: str, is_watching: bool) -> dict[str, Any]:
    step, form = attempt.step, attempt.form
    is_played = step.kind in PLAYED
    is_judged = attempt.is_showing or not (is_watching and is_played)  # not before the last scene
    verdict = attempt.verdict if is_judged else "open"
    has_moved = bool(attempt.record.moves)
    places = [] if has_moved else form.point_at
    if step.kind == "why" and verdict == "passed":
        places = [*places, *refusal_of(step).reason.places]
    return {
        "kind": step.kind,
        "title": step.text("title", lang),
        "paragraphs": step_text(step, "text", words).split("\n\n"),
        "task": step_text(step, "task", words),
        "rules": step.rules if step.kind not in ("why", "puzzle") or verdict == "passed" else [],
        "places": places,
        "choices": _choices(attempt, lang) if isinstance(attempt, Question) else [],
        "showsHidden": not form.remember,
        "verdict": verdict,
        "explanation": [] if verdict == "open" else _explanation(attempt, words, lang),
        "tip": attempt.takes_moves
        and step.text(tip_name(attempt.record.state.prompt().rule), lang),
        "canHint": attempt.takes_moves
        or (bool(form.hints) and not is_played and verdict != "passed"),
        "canShow": attempt.can_show and verdict != "open",
        "canTakeBack": is_played and has_moved and verdict != "passed",
        "canRestart": is_played and verdict == "passed",
    }


def with_controls(card: dict[str, Any], step: Step, lang: str) -> dict[str, Any]:
    """For a live board. Help with a move follows its task, which a phone keeps in sight."""
    if not (controls := step.text("controls", lang)):
        return card
    if step.kind == "move":
        return card | {"task": f"{card['task']} {controls}"}
    return card | {"paragraphs": [*card["paragraphs"], controls]}


def status_text(attempt: Attempt, words: Messages) -> str | None:
    """What to do now, whenever the game's own prompt would mislead."""
    state, kind = attempt.record.state, attempt.step.kind
    if attempt.takes_moves or (kind == "play" and state.to_move is None):
        return None
    if attempt.is_automatic:
        return words("lesson:watch")
    if kind == "show":
        return words("lesson:looking")
    if attempt.verdict == "passed":
        return words("lesson:done")
    return words("lesson:missed" if kind in PLAYED else "lesson:waiting")


def _choices(attempt: Question, lang: str) -> list[dict[str, Any]]:
    step, rules = attempt.step, attempt.step.state.game.rules
    choices = []
    for number, choice in enumerate(attempt.form.choices, start=1):
        mark = "right" if choice in right_choices(step) else "wrong"
        text = (
            rules[choice].text(lang) if step.kind == "why" else step.text(f"choice-{number}", lang)
        )
        choices.append(
            {"id": choice, "text": text, "mark": mark if choice in attempt.answers else None}
        )
    return choices


def _explanation(attempt: Attempt, words: Messages, lang: str) -> list[str]:
    step = attempt.step
    success, failure = step.text("success", lang), step.text("failure", lang)
    if step.kind == "show":
        return []
    if isinstance(attempt, Puzzle) and (node := attempt.decided_at):
        if attempt.verdict == "passed":
            return [*praise(step, node.path()[0], words), *filter(None, [success])]
        return [*refutation(step, node, words), *filter(None, [failure])]
    if attempt.verdict == "passed":
        refusal = refusal_of(step).text(lang) if step.kind == "why" else ""
        return [text for text in (refusal, success) if text]
    if step.kind == "move":
        return [text for text in (_what_happened(attempt, words), failure) if text]
    return [failure or words("lesson:other-rule" if step.kind == "why" else "lesson:again")]


def _what_happened(attempt: Attempt, words: Messages) -> str:
    """The rules' own account of what mattered in the learner's line."""
    step, node, learner = attempt.step, attempt.record.node, attempt.step.learner
    known = [event for event in node.events_so_far() if event.is_known_to(learner)]
    own = [event for event in known if event.values.get("seat", learner) == learner]
    notable = [event for event in own if not (event.routine or event.reveals)]
    texts = [event.text(words.lang) for event in notable[:MOST_EVENTS]]
    if step.form.goal and step.form.goal.gain is not None:
        gain = gain_of(step, node)
        texts.append(words("lesson:gain", gain=signed(gain)) if gain else words("lesson:no-gain"))
    sentences = Counter(each for text in texts for each in _SENTENCE_END.split(text) if each)
    return " ".join(
        sentence if count == 1 else words("lesson:repeated", sentence=sentence[:-1], count=count)
        for sentence, count in sentences.items()
    )
