// Two moves side by side: their boards, and their scores rule by rule.

import { menu } from "./controls.js";
import { button, fill, h, keepingFocus, seatBadge, signed } from "./dom.js";

export function drawComparison(holder, comparison, { context, send }) {
  holder.hidden = !comparison;
  const key = JSON.stringify(comparison);
  if (holder.key === key) return;
  holder.key = key;
  if (!comparison) return fill(holder);
  const { options, chosen, playsOn, canPlayOn, sides } = comparison;
  const boards = sides.map(({ picture, value, sequel }, side) => {
    const name = "AB"[side];
    const choose = (index) =>
      send("compare", { chosen: chosen.with(side, index), plays_on: playsOn });
    const board = h("div", { class: "bl-picture" });
    board.innerHTML = picture; // our own SVG, in which all text is escaped
    return h(
      "div",
      { class: "bl-compared" },
      h(
        "label",
        {},
        h("b", {}, name),
        menu(name, name, [...options.entries()], chosen[side], choose),
      ),
      h("p", { class: "bl-notation" }, sequel),
      h("p", {}, value),
      board,
    );
  });
  const flip = () => send("compare", { chosen, plays_on: !playsOn });
  const attributes = { role: "switch", "aria-checked": String(playsOn), class: "bl-switch" };
  const playOn = canPlayOn && button("plays-on", context.labels["plays-on"], flip, attributes);
  const scores = h("div", { class: "bl-differences" }, playOn, differences(comparison, context));
  return keepingFocus(holder, () => fill(holder, boards, scores));
}

function differences({ rows, totals }, context) {
  const figure = (points) => String(points).replace("-", "−");
  const cells = (pairs) =>
    pairs.map(([a, b]) => [
      h("td", {}, figure(a)),
      h("td", {}, figure(b)),
      h("td", { class: a === b ? "bl-zero" : "bl-differs" }, a === b ? "·" : signed(a - b)),
    ]);
  const head = (text, more) => h("th", { scope: "col", ...more }, text);
  const seats = context.seats.map((_, seat) => head(seatBadge(context, seat), { colspan: 3 }));
  const sides = context.seats.map(() => ["A", "B", "A−B"].map((text) => head(text)));
  const lines = rows.map(({ rule, points }) => {
    const name = context.rules[rule]?.title ?? rule;
    const link = button(rule, name, null, { class: "bl-link", "data-rule": rule });
    return h("tr", {}, h("th", { scope: "row" }, link), cells(points));
  });
  return h(
    "table",
    { class: "bl-scores" },
    h(
      "thead",
      {},
      h("tr", {}, head(context.labels.score, { rowspan: 2 }), seats),
      h("tr", {}, sides),
    ),
    h("tbody", {}, lines),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, context.labels.total), cells(totals))),
  );
}
