"""A guesser who reads a question and its options, but sees no board and knows no rule."""

import re
from collections import Counter

CELL, REGION = r"[a-f][1-5]", "[A-E]"


def _numbers(text):
    return [
        int(each) for each in re.findall(r"(?<![\w-])-?\d+", text.replace("\N{MINUS SIGN}", "-"))
    ]


def _point(text):
    """Where an option lies, on a grid or on the number line."""
    if re.fullmatch(CELL, text):
        return complex(ord(text[0]), int(text[1]))
    return next(iter(_numbers(text)), None) if not text.startswith("No") else None


def _most(scores):
    return [at for at, score in enumerate(scores) if score == max(scores)]


def guesses(question, options):
    """For each trick that applies, the options that it leaves."""
    own = set(re.findall(r"\w+", question.lower()))
    found = {f"option {at + 1}": [at] for at in range(len(options))}
    found["last"] = [len(options) - 1]
    found["longest"] = _most([len(each) for each in options])
    found["shortest"] = _most([-len(each) for each in options])
    found["echo"] = _most([len(own & set(re.findall(r"\w+", each.lower()))) for each in options])
    points = [_point(each) for each in options]
    if None not in points:
        found["central"] = _most([-sum(abs(a - b) for b in points) for a in points])
        found["outlying"] = _most([sum(abs(a - b) for b in points) for a in points])
        for name, partner in PARTNERS.items():
            found[name] = _most([partner(a) in points and a != 0 for a in points])
    if all(re.fullmatch(REGION, each) for each in options):
        start = re.search(rf"\b{REGION}\b", question)[0]
        for steps in range(5):
            found[f"{steps} on"] = _most([(ord(a) - ord(start)) % 5 == steps for a in options])
        ring = [ord(each) % 5 for each in options]
        found["central"] = _most([sum((a + d) % 5 in ring for d in (1, -1)) for a in ring])
    return found


PARTNERS = {
    "one more than another": lambda number: number - 1,
    "one less than another": lambda number: number + 1,
    "half of another": lambda number: number * 2,
    "twice another": lambda number: number / 2,
    "minus another": lambda number: -number if number.real < 0 else None,
}


def edges(asked, words):
    """How much more often than luck each trick is right. `asked` has questions and chances."""
    gained, total = Counter(), sum(chance for _, chance in asked)
    for question, chance in asked:
        options = [option.text(words) for option in question.options]
        for trick, left in guesses(question.text(words), options).items():
            right = (question.answer in left) / len(left)
            gained[trick] += chance / total * (right - 1 / len(options))
    return gained
