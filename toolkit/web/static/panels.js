// The panels beside a board: the running score and the log.

import {
  button,
  fill,
  h,
  keepingFocus,
  replaceChanged,
  ruleChip,
  seatBadge,
  smallPicture,
  usersText,
  withSeatBadges,
} from "./dom.js";

// Where there is little room, it leaves out the rules by which nobody has scored.
export function drawScores(table, frame, context, { isBrief }) {
  const key = JSON.stringify([frame.scores, frame.players, frame.card?.showsHidden, context.seats]);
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
    log.opening && h("li", {}, usersText(log.opening, "p", { class: "bl-comment" })),
    ...log.entries.map((entry, at) => {
      const lastRule = !entry.startsTurn && log.entries[at - 1]?.events.at(-1)?.rule;
      const key = JSON.stringify([
        entry,
        Math.sign(entry.number - log.at),
        lastRule,
        context.seats,
      ]);
      const old = [...list.children].find((row) => row.key === key);
      const make = () => logEntry(entry, log.at, lastRule, context, canJump && send);
      return old ?? Object.assign(make(), { key });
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

// A log that loses room keeps its last lines in sight. Returns the function that stops it.
export function keepLogsEnd(list) {
  let height = 0;
  const resizes = new ResizeObserver(() => {
    if (list.clientHeight) list.scrollTop += Math.max(0, height - list.clientHeight);
    height = list.clientHeight;
  });
  resizes.observe(list);
  return () => resizes.disconnect();
}

// Each sentence is followed by its pictures, and by its rule unless that has just been named.
export function toldLines(lines, context, lastRule) {
  return lines.map(({ text, rule, icons }, at) => {
    const chip = rule !== (lines[at - 1]?.rule ?? lastRule) && ruleChip(context, rule);
    return h("p", {}, withSeatBadges(context, text), icons.map(smallPicture), chip && [" ", chip]);
  });
}

// The strip's news, with each picture after its sentence.
export function newsWithPictures({ news, pictured }, context) {
  let rest = news;
  const parts = pictured.map(({ text, icons }) => {
    if (!rest.includes(text)) return null;
    const upTo = rest.slice(0, rest.indexOf(text) + text.length);
    rest = rest.slice(upTo.length);
    return [withSeatBadges(context, upTo), icons.map(smallPicture)];
  });
  return [parts, withSeatBadges(context, rest)];
}

function logEntry(entry, at, lastRule, context, send) {
  const { number, move, forksAt } = entry;
  const { labels } = context;
  const classes = [
    entry.startsTurn && "bl-turn",
    number === at && "bl-current",
    number > at && "bl-ahead",
  ];
  // A click anywhere in the row does what its number does, unless it is to select words.
  const onclick = ({ target }) =>
    target.closest("button") || !getSelection().isCollapsed || send("jump", { number });
  const jump = button(`jump ${number}`, number, () => send("jump", { number }), {
    class: "bl-link bl-number",
    title: move ?? labels.jump,
    "aria-label": `${number}: ${labels.jump}`,
  });
  const variations = entry.variations.map(({ index, name }) => {
    const go = () => send("jump", { number: forksAt, variation: index });
    const link = button(`variation ${forksAt} ${index}`, usersText(name), go, { class: "bl-link" });
    const sign = h("i", { class: "bl-mark-variation" });
    return h("p", { class: "bl-variation" }, sign, ` ${labels.variation} `, link);
  });
  return h(
    "li",
    { class: classes.filter(Boolean).join(" "), ...(send && { onclick }) },
    send && jump,
    h(
      "div",
      { class: "bl-entry" },
      move && h("bdi", { class: "bl-notation" }, move),
      toldLines(entry.events, context, lastRule),
      entry.events.length === 0 && h("p", {}, move ?? `(${labels.secret})`),
      entry.comment && usersText(entry.comment, "p", { class: "bl-comment" }),
      send && variations,
    ),
  );
}
