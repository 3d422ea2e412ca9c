from playwright.sync_api import expect

from tests.browser.lab import Table

# How far from the left each character of a piece of text is drawn.
LEFTS = """(root, text) => {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode() && !walker.currentNode.data.includes(text));
  const [node, range] = [walker.currentNode, document.createRange()];
  return [...text].map((_, at) => {
    range.setStart(node, node.data.indexOf(text) + at);
    range.setEnd(node, node.data.indexOf(text) + at + 1);
    return range.getBoundingClientRect().left;
  });
}"""


def lefts(locator, text):
    return locator.evaluate(LEFTS, text)


def test_a_lesson_turns_persian_in_place_and_neither_board_nor_notation_is_mirrored(lab):
    lesson = Table(
        lab.open_cells('import toolkit as tk\ntk.Lesson("five-tribes-ring", progress=False)')
    )
    card, picture = lesson.root.locator(".bl-card"), lesson.root.locator(".bl-picture > svg")

    def layout():
        left = picture.bounding_box()["x"]
        regions = [picture.locator(f'[data-place="region:{name}"]').first for name in "ABCDE"]
        return card.bounding_box()["x"] < left, [
            round(r.bounding_box()["x"] - left) for r in regions
        ]

    lesson.move("take A")
    lesson.page.wait_for_function("document.querySelector('.bl-flying') === null")
    is_card_left, regions = layout()
    lesson.speak("fa")
    expect(card).to_contain_text("منطقه")
    assert layout() == (not is_card_left, regions)

    lesson.press("hint")
    lesson.press("hint")
    lesson.settle()
    expect(card.locator(".bl-hint")).to_contain_text("آبی")
    expect(card).not_to_contain_text("drop blue")
    lesson.root.locator('[data-button="as-text"]').click()
    move, word = lefts(lesson.root.locator("dialog"), "drop blue"), lefts(card, "منطقه")
    assert (move, word) == (sorted(move), sorted(word, reverse=True))
    lesson.page.keyboard.press("Escape")
    lesson.move("drop blue")
    lesson.root.locator('[data-move="drop blue"]').last.hover()
    expect(lesson.strip).to_contain_text("+2")
    sign, digit = lefts(lesson.strip, "+2")
    assert sign < digit
    lesson.move("drop blue")
    expect(card).to_have_attribute("data-verdict", "passed")

    lesson.speak("ja")
    expect(card).to_contain_text("コマ")
    expect(card).to_have_attribute("data-verdict", "passed")


def test_a_list_of_numbers_reads_from_the_right_in_persian(lab):
    board = Table(
        lab.open_cells(
            'import toolkit as tk\ntk.Board(tk.load("five-tribes-ring").new(1), lang="fa")'
        )
    )
    board.root.locator('.bl-link[data-rule="score.goods"]').click()
    rule = board.root.locator(".bl-rule-text")
    (three,), (six,) = (
        lefts(rule, f"{number}\N{POP DIRECTIONAL ISOLATE}")[:1] for number in (3, 6)
    )
    assert three > six
