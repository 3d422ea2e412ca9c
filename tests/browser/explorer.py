"""An explorer on the page. Its nodes are found in its SVG, and clicked with the mouse."""

from playwright.sync_api import expect

from tests.browser.lab import Table

# The middle of the first marker, in the named traces, that lies on a label's row to its right.
FIND_MARKER = """(root, [text, traces, nth]) => {
  const plot = root.querySelector(".bl-rows");
  const parts = (names, selector) => [...plot.querySelectorAll(selector)]
    .filter((part) => names.includes(part.dataset.name));
  const label = parts(["labels"], "text")
    .filter((each) => each.textContent.replace("★ ", "") === text).at(nth);
  if (!label) return null;
  const near = () => parts(traces, "path.point")
    .map((point) => [point, point.getBoundingClientRect(), label.getBoundingClientRect()])
    .filter(([, box, own]) => box.left > own.right && Math.abs(box.top - own.top - 10) < 16)
    .sort(([, one], [, other]) => one.left - other.left)[0];
  near()[0].scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = near()[1];
  return [box.left + box.width / 2, box.top + box.height / 2];
}"""

TEXT_BOXES = """(root) => [...root.querySelectorAll(".bl-rows text")]
  .filter((text) => text.textContent.length > 1)
  .map((text) => text.getBoundingClientRect())
  .map(({ left, top, right, bottom }) => [left, top, right, bottom])"""


class Tree(Table):
    def __init__(self, page, index=0):
        super().__init__(page, index)
        self.pane = self.root.locator(".bl-pane")
        self.about = self.root.locator(".bl-about")
        self.pane.locator("path.point").first.wait_for()

    def find(self, label, traces=("nodes", "blank nodes"), nth=0):
        place = self.root.evaluate(FIND_MARKER, [label, list(traces), nth])
        assert place, f"no label {label!r}"
        return place

    def click_at(self, x, y):
        with self.answered():
            self.page.mouse.click(x, y)
        self.settle()

    def select(self, label, nth=0):
        self.click_at(*self.find(label, nth=nth))

    def open(self, label, nth=0):
        self.click_at(*self.find(label, ["handles"], nth))

    def choose(self, name, label):
        with self.answered():
            self.root.locator(f'select[data-button="{name}"]').select_option(label=label)
        self.settle()

    def expect_crumbs(self, *moves):
        expect(self.root.locator(".bl-crumbs button")).to_have_text(["start", *moves])

    def texts(self):
        return self.pane.locator(".bl-rows text").all_text_contents()

    def text_boxes(self):
        return self.root.evaluate(TEXT_BOXES)
