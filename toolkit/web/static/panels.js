// The panels beside a board: the running score and the log.

import {
  button,
  fill,
  h,
  keepingFocus,
  replaceChanged,
  ruleChip,
  seatBadge,
  usersText,
} from "./dom.js";

// Where there is little room, it leaves out the rules by which nobody has scored.
export function drawScores(table, frame, context, { isBrief }) {
  const key = JSON.stringify([frame.scores, frame.players, frame.card?.showsHidden]);
  if (table.key === key) return;
  table.key = key;
  const { rows, totals, winners } = frame.scores;
  const figure = (points) => String(points ?? "?").replace("-", "−");
  const heads = context.seats.map((_, seat) => {
    const note = winners.includes(seat) ? `★ ${context.labels.winner}` : frame.players?.[seat];
    return h("th", { scope: "col" }, seatBadge(context, seat), note && h("small", {}, note));
  });
  const lines = rows
    .filter(
      ({ points }) =>
        !isBrief || points.some(Boolean) || (points.includes(null) && frame.card?.showsHidden),
    )
    .map(({ rule, points, places }) => {
      const name = context.rules[rule]?.title ?? rule;
      const link = button(rule, name, null, { class: "bl-link", "data-rule": rule });
      const cells = points.map((value, seat) => {
        const attributes = {
          class: value === 0 && "bl-zero",
          "data-places": JSON.stringify(places[seat]),
        };
        return h("td", attributes, figure(value));
      });
      return h(
        "tr",
        { "data-places": JSON.stringify(places.flat()), "data-rule": rule },
        h("th", { scope: "row" }, link),
        cells,
      );
    });
  const sums = totals.map((total, seat) => {
    const isPartial = rows.some(({ points }) => points[seat] === null);
    return h("td", {}, figure(total), isPartial && h("span", { class: "bl-zero" }, "+?"));
  });
  fill(
    table,
    h("thead", {}, h("tr", {}, h("th", {}, context.labels.score), heads)),
    h("tbody", {}, lines),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, context.labels.total), sums)),
  );
}

export function drawLog(list, log, context, send, { canJump }) {
  const earlier = button("earlier", context.labels.earlier, () => send("earlier"), {
    class: "bl-link",
  });
  const place = `${log.at} ${log.entries.at(-1)?.events.length}`;
  const hasMoved = list.dataset.place !== place;
  const fromBottom = hasMoved ? null : list.scrollHeight - list.scrollTop;
  const rows = [
    log.hasEarlier && h("li", {}, earlier),
    ...log.entries.map((entry) => {
      const key = JSON.stringify([entry, Math.sign(entry.number - log.at)]);
      const old = [...list.children].find((row) => row.key === key);
      return old ?? Object.assign(logEntry(entry, log.at, context, canJump && send), { key });
    }),
    log.entries.length === 0 && h("li", { class: "bl-zero" }, context.labels["log-empty"]),
  ];
  keepingFocus(list, () => replaceChanged(list, rows.filter(Boolean)));
  list.dataset.place = place;
  requestAnimationFrame(() => {
    const current = list.querySelector(".bl-current");
    const bottom = current ? current.offsetTop + current.offsetHeight + 24 : 0;
    list.scrollTop = hasMoved ? bottom - list.clientHeight : list.scrollHeight - fromBottom;
  });
}

function logEntry(entry, at, context, send) {
  const { number } = entry;
  const named = ({ move }) => move ?? `(${context.labels.secret})`;
  const jump = (label, variation) =>
    button(`jump ${number} ${label}`, label, () => send("jump", { number, variation }), {
      class: "bl-link bl-notation",
      title: context.labels.jump,
    });
  const classes = [
    entry.startsTurn && "bl-turn",
    number === at && "bl-current",
    number > at && "bl-ahead",
  ];
  const variations = send ? entry.variations : [];
  return h(
    "li",
    { class: classes.filter(Boolean).join(" ") },
    h(
      "div",
      { class: "bl-entry" },
      seatBadge(context, entry.seat),
      send ? jump(named(entry)) : h("span", { class: "bl-notation" }, named(entry)),
      variations.map((other) =>
        h("span", {}, `${context.labels.variation} `, jump(named(other), other.index)),
      ),
    ),
    entry.events.map(({ text, rule }) => h("p", {}, text, " ", ruleChip(context, rule))),
    entry.comment && usersText(entry.comment, "p", { class: "bl-comment" }),
  );
}
