import re

import pytest

import toolkit as tk
from tests.catalog.clicking import clicked, real, reason
from tests.catalog.five_tribes_ring.positions import after, player
from tests.catalog.khiva.positions import EXAMPLE, TEA, example, reveal, spot


def from_example(clicks):
    return after(tk.load("khiva").editor().position(EXAMPLE), clicks)


def test_the_rules_example_can_be_built():
    draft = clicked(
        "khiva",
        "put P2 2, tool blue, put P1 1, page cards, clear cards, "
        "card white 2, card white 5, card green 1, "
        "tool P2, card white 3, card blue 4, card black 5, "
        "seat P1, gems +1, gems +1, gems +1, unscored white 4 +1, unscored pink 3 +1, page camels",
    )
    for colour, wanted in TEA.items():
        while (tea := draft.to_position()["camels"][colour]["tea"]) != wanted:
            draft = draft.play(f"load {colour} {'+1' if tea < wanted else '-1'}")
    assert real(draft) == example()
    assert spot(reveal(real(draft), "white 2", "white 3").play("boost 0"), "white") == (0, 2)


def test_a_passed_card_is_known_to_its_giver_until_it_leaves_the_hand():
    draft = from_example("page cards, tool played, card pink 1, tool passed, card blue 4")
    assert "hand blue 4, ?, ?" in repr(real(draft).view(0))
    assert draft.to_position()["played"] == ["pink 1"]
    assert "P1 passed blue 4" in repr(draft)
    assert player(after(draft, "tool unseen, card blue 4"))["passed"] is None


@pytest.mark.parametrize(("pile", "banked"), [("tea", 22 - 5 - 1), ("carpets", 24), ("salt", 4)])
def test_a_pile_can_be_run_down_to_one(pile, banked):
    state = real(clicked("khiva", f"last {pile}", players=3))
    assert sum(len(player(state, seat)[pile]) for seat in range(3)) == banked
    assert state.to_move == 0


def test_salt_is_shared_from_the_top_to_whoever_has_least():
    assert real(clicked("khiva", "last salt")).scores() == [10 + 7, 9 + 8]


def test_the_last_turn_of_a_round_leaves_two_cards_each():
    position = real(clicked("khiva", "page cards, last turn", players=5)).to_position()
    assert [len(each["hand"]) for each in position["players"]] == [2] * 5
    assert len(position["played"]) == 15


def test_a_draft_with_no_cards_can_be_drawn_and_dealt_again():
    draft = clicked("khiva", "page cards, clear cards")
    assert draft.svg().startswith("<svg")
    assert len(player(real(after(draft, "hands +1, hands +1, hands +1")))["hand"]) == 3


@pytest.mark.parametrize(
    ("clicks", "sentence"),
    [
        ("put P1 1", "Only one camel can stand on space 1 of P1's road."),
        ("seat P1" + ", tea 7 +1" * 3, "worth 7: the box has 3, .* need 4."),
        (
            "seat P2, carpets white 4 +1, carpets white 4 +1",
            "white 4 carpets: the box has 2, .* 3.",
        ),
        ("seat P1, salt 10 +1, seat P2, salt 10 +1", "worth 10: the box has 1, .* needs 2."),
        ("page cards, card pink 1", "P1's holds 4 cards and P2's holds 3."),
        ("page cards, card blue 4, card black 5", "2 to 5 cards, and P2's holds 1."),
    ],
)
def test_an_impossible_draft_is_refused_with_the_reason(clicks, sentence):
    assert re.search(sentence, reason(from_example(clicks)))
