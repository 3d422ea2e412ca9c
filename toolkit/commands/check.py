"""`boardlab check`."""

from __future__ import annotations

from collections.abc import Sequence

from toolkit.commands.parsing import parser_for
from toolkit.core.errors import InvalidInput
from toolkit.teaching.plan import load_plan
from toolkit.teaching.proof import flaws_of


def check(argv: Sequence[str]) -> int:
    """Prove that every step of a lesson can be passed."""
    parser = parser_for(check)
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a lesson file, or one of ours by name"
    )
    return max([_check_one(file) for file in parser.parse_args(argv).files])


def _check_one(file: str) -> int:
    try:
        plan = load_plan(file)
    except InvalidInput as flaw:
        print(flaw)
        return 1
    flaws = [f"{file}: {flaw}" for flaw in flaws_of(plan)]
    count = len(plan.steps)
    steps = "its one step" if count == 1 else f"all {count} steps"
    print("\n".join(flaws) or f"{file}: {steps} can be passed")
    return 1 if flaws else 0
