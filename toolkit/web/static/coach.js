// The coach's parts of a board: the hint, and a review's chart and turning points.

import { button, fill, h, redrawIfChanged, ruleChip, seatBadge, signed } from "./dom.js";
import { makePlot } from "./plot.js";

export function drawHint(holder, { hint, turns }, table) {
  const { context } = table;
  holder.hidden = !(hint || turns);
  redrawIfChanged(holder, [hint, turns], () => [
    hint && planLines(context.labels.hint, hint, context),
    hint && h("p", { class: "bl-note" }, hint.notes.join(" ")),
    turns && turnList(turns, table),
  ]);
}

function gainChips(gains, context) {
  return gains.map(([rule, points]) => [
    ruleChip(context, rule, [`${context.rules[rule]?.title} `, h("bdi", {}, signed(points))]),
    " ",
  ]);
}

function planLines(heading, { moves, events, gains }, context) {
  return [
    h("p", {}, h("b", {}, `${heading}: `), h("span", { class: "bl-notation" }, moves)),
    events.map(({ text, rules }) => h("p", {}, text, " ", ruleChip(context, rules[0]))),
    gains.length > 0 && h("p", {}, gainChips(gains, context)),
  ];
}

function turnList({ rows, chosen, note }, { context, send }) {
  const buttons = rows.map(({ name, margin, moves, isOpen }, index) => {
    const words = [h("b", {}, h("bdi", {}, margin)), " ", name ?? moves];
    const attributes = { "aria-pressed": String(index === chosen), disabled: !isOpen };
    return button(`turn ${index + 1}`, words, () => send("follow", { index }), attributes);
  });
  return [
    h("div", { class: "bl-turns" }, buttons),
    h("p", { class: "bl-notation" }, rows[chosen].moves),
    h("p", {}, gainChips(rows[chosen].gains, context)),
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
    fill(title, review.title);
    plot.draw(review.chart);
    redrawIfChanged(accounts, review.accounts, () => accountRows(review, context));
    points.setAttribute("aria-label", context.labels["turning-points"]);
    redrawIfChanged(points, review.points, () => [
      review.points.map((point, index) => turningPoint(point, index, table)),
      review.points.length === 0 && h("li", {}, context.labels["no-turning-points"]),
    ]);
    const open = points.querySelector(".bl-current");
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

function turningPoint({ seat, text, isOpen, isMistake, better }, index, { context, send }) {
  const { labels } = context;
  const words = [h("b", {}, `${index + 1} `), seatBadge(context, seat), ` ${text}`];
  const actions = [
    button("try-again", labels.restart, () => send("try_again"), { class: "bl-primary" }),
    button("better", labels["show-better"], () => send("better")),
  ];
  return h(
    "li",
    { class: isOpen ? "bl-turn bl-current" : "bl-turn" },
    button(`point ${index + 1}`, words, () => send("point", { index }), { class: "bl-link" }),
    isOpen && isMistake && h("div", { class: "bl-actions" }, actions),
    better && planLines(labels.better, better, context),
  );
}
