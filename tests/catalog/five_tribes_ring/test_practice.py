import pytest

from tests.catalog.five_tribes_ring.positions import after, ring
from tests.teaching.quizzes import quiz_on


@pytest.mark.parametrize(
    ("rule", "regions", "moves", "answer", "mistake"),
    [
        ("move.drop", ",,,byr,", "take D", "B", "A"),  # E, A, B
        ("move.wrap", "bbbyyr,,,,", "take A", "B", "C"),  # B to E, A itself, and B again
        ("land.control", "b,yb,,,", "take A, drop blue", "match", "loot"),
        ("land.control", "b,yr,,,", "take A, drop blue", "loot", "match"),
        ("land.loot", "b,yr,,,g", "take A, drop blue", 3, 2),
        ("action.blue", "b,bby,,,", "take A, drop blue", 3, 2),
        ("action.yellow", "y,bby,,,", "take A, drop yellow", 2, 4),
        ("action.red", "r,rwww,,,", "take A, drop red", 3, 2),
        ("action.white", "w,wy,,,", "take A, drop white", "white", "loot"),
        ("action.white", "w,gy,,,", "take A, drop white", "loot", "white"),
        ("djinn.buy", "b,brr,,,", "take A, drop blue", 3, 1),
        ("end.empty", "b,y,,,", "take A, drop blue", "ends", "goes-on"),
    ],
)
def test_a_quiz_has_the_rules_answer_and_a_likely_mistake(rule, regions, moves, answer, mistake):
    *before, move = moves.split(", ")
    state = after(ring(regions), ", ".join(before)) if before else ring(regions)
    quiz = quiz_on(rule, state, move)
    assert quiz.answer == answer and mistake in quiz.mistakes
