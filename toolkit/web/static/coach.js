// The coach's parts of a board: the hint, and a review's chart and turning points.

import { menu } from "./controls.js";
import { button, h, redrawIfChanged, ruleChip, seatBadge } from "./dom.js";
import { makePlot } from "./plot.js";
import { partsTable, whyBox } from "./why.js";

export function drawHint(holder, { hint, turns }, table) {
  holder.hidden = !(hint || turns);
  redrawIfChanged(holder, [hint, turns], () => [
    hint && hintLines(hint, table),
    turns && turnList(turns, table),
  ]);
}

function hintLines({ name, moves, events, why, notes }, table) {
  const { context } = table;
  return [
    h("p", {}, h("b", {}, `${context.labels.hint}: ${name}`)),
    moves !== name && h("p", { class: "bl-notation bl-note" }, moves),
    events.map(({ text, rules }) => h("p", {}, text, " ", ruleChip(context, rules[0]))),
    whyBox(table, why),
    h("p", { class: "bl-note" }, notes.join(" ")),
  ];
}

function turnList({ rows, chosen, moves, parts, note }, { context, send }) {
  const buttons = rows.map(({ name, margin, isOpen }, index) => {
    const words = [h("b", {}, h("bdi", {}, margin)), " ", name];
    const attributes = { "aria-pressed": String(index === chosen), disabled: !isOpen };
    return button(`turn ${index + 1}`, words, () => send("follow", { index }), attributes);
  });
  return [
    h("div", { class: "bl-turns" }, buttons),
    partsTable(parts, null, context),
    h("p", { class: "bl-notation bl-note" }, moves),
    h("p", { class: "bl-note" }, note),
  ];
}

export function makeReview(model, table) {
  const { send } = table;
  const plot = makePlot(model, ({ point, number }) =>
    point === undefined ? send("jump", { number }) : send("point", { index: point }),
  );
  const title = h("div", { class: "bl-note" });
  const accounts = h("table", { class: "bl-scores" });
  const chart = h("div", {}, title, h("div", { class: "bl-course" }, plot.element));
  const top = h("div", { class: "bl-columns bl-review-top" }, chart, h("div", {}, accounts));
  const points = h("ol", { class: "bl-points" });

  function draw({ review }, context) {
    top.hidden = points.hidden = !review;
    if (!review) return;
    redrawIfChanged(title, [review.title, review.seat], () => {
      const names = context.seats.map(({ name }, seat) => [seat, name]);
      const choose = (seat) => send("review_seat", { seat });
      const seats = menu("review-seat", context.labels["review-of"], names, review.seat, choose);
      return [h("label", {}, context.labels["review-of"], " ", seats), " ", review.title];
    });
    plot.draw(review.chart);
    redrawIfChanged(accounts, review.accounts, () => accountRows(review, context));
    points.setAttribute("aria-label", context.labels["turning-points"]);
    redrawIfChanged(points, [review.points, review.why, review.lead], () => [
      review.lead && h("li", {}, review.lead),
      review.points.map((point, index) => turningPoint(point, index, review, table)),
    ]);
    const open = points.querySelector(".bl-current");
    points.style.setProperty("--bl-open-height", `${open?.offsetHeight ?? 0}px`);
    if (open) {
      const least = open.offsetTop + open.offsetHeight - points.clientHeight;
      points.scrollTop = Math.min(Math.max(points.scrollTop, least), open.offsetTop);
    }
  }

  return { top, points, draw, stop: plot.stop };
}

function accountRows({ accounts }, context) {
  const seats = context.seats.map((_, seat) => h("th", { scope: "col" }, seatBadge(context, seat)));
  const rows = accounts.map(({ label, figures }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      figures.map((figure) => h("td", {}, figure)),
    ),
  );
  return [
    h("thead", {}, h("tr", {}, h("th", {}, context.labels.accounts), seats)),
    h("tbody", {}, rows),
  ];
}

function turningPoint({ seat, title, text, verdict, isOpen, isMistake }, index, review, table) {
  const { why, isComplete } = review;
  const { context, send } = table;
  const words = [h("b", {}, `${index + 1} `), seatBadge(context, seat), ` ${text}`];
  const again = () => send("try_again");
  return h(
    "li",
    { class: isOpen ? "bl-turn bl-current" : "bl-turn" },
    title && h("div", { class: "bl-lead" }, title),
    button(`point ${index + 1}`, words, () => send("point", { index }), { class: "bl-link" }),
    isOpen &&
      isMistake && [
        verdict && h("p", { class: "bl-try-verdict" }, verdict),
        whyBox(table, why),
        isComplete &&
          h(
            "div",
            { class: "bl-actions" },
            button("try-again", context.labels.restart, again, { class: "bl-primary" }),
          ),
      ],
  );
}
