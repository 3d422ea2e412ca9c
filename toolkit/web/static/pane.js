// The explorer's one figure: a tree that scrolls, or a chart that fills the pane.

import { h } from "./dom.js";
import { makePlot } from "./plot.js";
import { makeRows } from "./rows.js";

// `onPoint` gets the id of the node under the pointer, or null.
export function makePane(model, send, onPoint) {
  const plot = makePlot(model);
  const rows = makeRows();
  const sheet = h("div", { class: "bl-sheet" }, plot.element, rows.element);
  const element = h("div", { class: "bl-pane", tabindex: 0, role: "application" }, sheet);
  let tree = null;
  let focusKey = null;
  let isWaiting = false;
  let pressed = null;

  // By its place, since a redraw may replace what lies under the pointer between press and release.
  function targetAt({ clientX, clientY }) {
    const { left, top } = sheet.getBoundingClientRect();
    const scale = Number(getComputedStyle(element).getPropertyValue("--bl-tree-scale") || 1);
    const [x, y] = [(clientX - left) / scale, (clientY - top) / scale];
    const row = Math.floor(y / tree?.rowHeight);
    return tree?.targets.find((each) => each.row === row && each.left <= x && x < each.right);
  }

  sheet.addEventListener("pointermove", (event) => {
    const request = targetAt(event)?.request;
    sheet.classList.toggle("bl-on-target", Boolean(request));
    onPoint(request?.action === "select" && event.pointerType === "mouse" ? request.id : null);
  });
  sheet.addEventListener("pointerleave", () => onPoint(null));
  sheet.addEventListener("pointerdown", (event) => {
    pressed = event.button === 0 ? targetAt(event) : null;
  });
  // Only a mouse event tells the second half of a double click, when the tree may have moved.
  const dropEcho = ({ detail }) => detail > 1 && (pressed = null);
  sheet.addEventListener("mousedown", dropEcho, { capture: true });
  sheet.addEventListener("pointerup", (event) => {
    const request = pressed?.request;
    const isSame = request && JSON.stringify(targetAt(event)?.request) === JSON.stringify(request);
    pressed = null;
    if (!isSame) return;
    element.focus({ preventScroll: true });
    const { action, ...details } = request;
    send(action, details);
  });

  function askForRows() {
    if (!tree || isWaiting) return;
    const top = element.scrollTop / tree.rowHeight;
    const bottom = top + element.clientHeight / tree.rowHeight;
    const [first, stop] = tree.band;
    // More are asked for before the last drawn ones come into sight.
    const runsOut =
      (first > 0 && top < first + tree.fewest) || (stop < tree.rows && bottom > stop - tree.fewest);
    if (!runsOut) return;
    isWaiting = true;
    send("scroll", { row: Math.round((top + bottom) / 2), in_sight: Math.ceil(bottom - top) });
  }
  element.addEventListener("scroll", askForRows);
  element.addEventListener("wheel", () => onPoint(null), { passive: true });

  // Where not all of it fits, the node comes before its last children, and they before its label.
  function scrollTo({ row, lastRow, left, right }) {
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = element;
    const [above, below] = [(row - 0.5) * tree.rowHeight, (lastRow + 1.5) * tree.rowHeight];
    element.scrollTop = Math.min(Math.max(scrollTop, below - clientHeight), above);
    element.scrollLeft = Math.max(Math.min(scrollLeft, left - 50), right - clientWidth);
  }

  function draw(frame) {
    tree = frame.tree ?? null;
    isWaiting = false;
    const size = (pixels) => (tree ? `${pixels}px` : "100%");
    sheet.style.width = size(tree?.figure.layout.width);
    sheet.style.height = size(tree?.rows * tree?.rowHeight);
    [rows.element.hidden, plot.element.hidden] = [!tree, Boolean(tree)];
    if (tree) rows.draw(tree.figure);
    else if (frame.chart) plot.draw(frame.chart);
    if (tree && tree.focus.key !== focusKey) scrollTo(tree.focus);
    focusKey = tree?.focus.key;
    askForRows();
  }

  return { element, draw, stop: plot.stop };
}
