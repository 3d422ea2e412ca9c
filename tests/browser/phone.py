"""The presenter on a phone, where there is a finger and nothing else."""

import math

from tests.browser.lab import Table
from tests.browser.presenter import Room

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DOUBLE_TAP_MS = 450

# In CSS pixels, each with what it belongs to.
SIZES = """(root) => {
  const shown = (selector) =>
    [...root.querySelectorAll(selector)].filter((e) => e.getClientRects().length);
  const texts = shown(".bl-picture text:not(.bl-flying *)").filter((e) => e.textContent).map((e) =>
    [e.getScreenCTM().a * e.getAttribute("font-size"), e.textContent]);
  const tappable = "[data-move], [data-pick], :is(.bl-dock, .bl-scores tbody) button";
  const targets = shown(tappable).map((e) => {
    const { width, height } = e.getBoundingClientRect();
    return [Math.min(width, height), e.dataset.move ?? e.dataset.pick ?? e.dataset.button];
  });
  return { texts, targets };
}"""
BOARD_BOX = """(root) => {
  const { top, width, height } = root.querySelector(".bl-picture > svg").getBoundingClientRect();
  return [top - root.getBoundingClientRect().top, width, height].map(Math.round);
}"""
IS_DRAWN_NARROW = "document.querySelector('.bl-narrow svg')?.viewBox.baseVal.width <= 700"
IS_IN_SIGHT = """(element) => {
  const { left, top, width, height } = element.getBoundingClientRect();
  const found = document.elementFromPoint(left + width / 2, top + height / 2);
  const area = element.closest("svg") ?? element;
  return area.contains(found);
}"""


class Phone(Table):
    """A table that is tapped."""

    _last_spot = (0, 0)

    @classmethod
    def visit(cls, browser, address, game, activity, lang="en"):
        room = Room.on(browser.new_page(**PHONE), address)
        room.speak(lang)
        for name in (game, activity):
            room.lobby.locator(f'[data-button="{name}"]').tap()
            room.page.wait_for_timeout(DOUBLE_TAP_MS)  # the next button may lie on the same spot
        phone = cls(room.page, 1)
        phone.room = room
        room.page.wait_for_function(IS_DRAWN_NARROW)
        return phone

    def touch(self, target):
        """A second tap on one spot waits, so as not to be half of a double one."""
        target.tap(trial=True)  # scrolls to it
        box = target.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if math.dist(spot, self._last_spot) < 25:
            self.page.wait_for_timeout(DOUBLE_TAP_MS)
        self._last_spot = spot
        target.tap()

    def hold(self, selector, until):
        """Keep a finger on something until an element shows, and then lift it."""
        target = self.root.locator(selector).first
        target.tap(trial=True)  # scrolls to it
        box = target.bounding_box()
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        screen = self.page.context.new_cdp_session(self.page)
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        self.root.locator(until).first.wait_for()
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def sizes(self):
        return self.root.evaluate(SIZES)

    def board_box(self):
        return self.root.evaluate(BOARD_BOX)

    def wait_to_see(self, selector):
        """The page may have to scroll there."""
        self.page.wait_for_function(
            IS_IN_SIGHT, arg=self.root.locator(selector).first.element_handle()
        )

    def sees(self, selector):
        """Whether it is on the screen, with nothing over it."""
        return self.root.locator(selector).first.evaluate(IS_IN_SIGHT)
