// Why one move is better than another: a few sentences, and two boards that play the lines.

import { REPEATS, button, fill, h, seatBadge } from "./dom.js";

const LINE_PACE_MS = 1100;

// Without sentences it is only a button, for a learner who would rather find the answer.
export function whyBox({ context: { labels }, send }, why, open) {
  if (!why) return null;
  const onclick = open ?? (() => send("open_why", { name: why.name }));
  const label = labels[why.sentences.length > 0 ? "both-lines" : "why"];
  const sentences = why.sentences.map((text) => h("p", {}, text));
  return h("div", { class: "bl-why" }, sentences, button("why", label, onclick));
}

export function partsTable({ rows, total }, caption, { labels }) {
  const row = (title, points) => h("tr", {}, h("th", { scope: "row" }, title), h("td", {}, points));
  const named = ({ title, rule }) =>
    rule ? button(rule, title, null, { class: "bl-link", "data-rule": rule }) : title;
  return h(
    "table",
    { class: "bl-scores bl-parts" },
    caption && h("caption", {}, caption),
    h(
      "tbody",
      {},
      rows.map((each) => row(named(each), each.points)),
    ),
    h("tfoot", {}, row(labels.total, total)),
  );
}

// `heading` gives what stands above each board.
export function bothLines({ context }, data, heading = ({ name }) => h("b", {}, name)) {
  const boards = data.sides.map((side, at) =>
    h(
      "div",
      { class: "bl-compared" },
      heading(side, at),
      h("p", {}, side.value),
      linePlayer(side.steps, at, context),
    ),
  );
  const about = h(
    "div",
    { class: "bl-why" },
    data.sentences.map((text) => h("p", {}, text)),
    data.note && h("p", { class: "bl-note" }, data.note),
  );
  const parts = data.parts.rows.length > 0 && partsTable(data.parts, data.caption, context);
  return h(
    "div",
    { class: "bl-both" },
    about,
    boards,
    h("div", { class: "bl-differences" }, parts),
  );
}

// It opens at the line's end.
function linePlayer(steps, side, context) {
  const { labels } = context;
  const board = h("div", { class: "bl-picture" });
  const caption = ({ seat, move, told }, at) =>
    h("p", {}, at > 0 && seatBadge(context, seat), " ", h("b", {}, move), " ", told);
  const told = h("div", { class: "bl-line-told", "aria-live": "polite" });
  // Unseen, they all take up room, so the longest fits and the buttons never move.
  const captions = h("div", { class: "bl-captions" }, told, steps.map(caption));
  const place = h("span", { class: "bl-place" });
  const last = steps.length - 1;
  let at = last;
  let timer;

  function show(wanted, playsOn = false) {
    clearTimeout(timer);
    at = Math.max(0, Math.min(last, wanted));
    board.innerHTML = steps[at].picture; // our own SVG, in which all text is escaped
    fill(told, caption(steps[at], at));
    fill(place, `${at} / ${last}`);
    if (playsOn && at < last) timer = setTimeout(() => show(at + 1, true), LINE_PACE_MS);
  }

  const step = (name, sign, by) =>
    button(`${name} ${side + 1}`, sign, () => show(at + by), {
      ...REPEATS,
      "aria-label": labels[`line-${name}`],
    });
  const play = button(`play ${side + 1}`, labels["play-line"], () => show(0, true));
  show(last);
  const steppers = h("span", { dir: "ltr" }, step("back", "←", -1), " ", step("on", "→", 1));
  return [h("div", { class: "bl-toolbar" }, play, steppers, place), board, captions];
}
