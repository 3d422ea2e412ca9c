// The buttons and keys of the explorer's tabs, and the key to its tree.

import { menu } from "./controls.js";
import { REPEATS, button, h } from "./dom.js";

// For each tab, what a key presses.
export const TREE_KEYS = {
  tree: {
    ArrowLeft: "parent",
    ArrowRight: "child",
    ArrowUp: "previous",
    ArrowDown: "next",
    Enter: "toggle",
    " ": "toggle",
    m: "more",
    r: "root",
    s: "solve",
    e: "estimate",
    g: "guess",
    w: "wide",
  },
  watch: {
    Home: "first",
    ArrowLeft: "step-back",
    ArrowRight: "step-on",
    End: "last",
    " ": "autoplay",
    c: "next-cut",
    w: "wide",
  },
};

const arrow = (name, sign, labels, onclick, isOn) =>
  button(name, sign, onclick, {
    ...REPEATS,
    title: labels[name],
    "aria-label": labels[name],
    disabled: !isOn,
  });

export function treeButtons({ can, isOpen, guess }, { context: { labels }, send }) {
  const go = (to, sign) => {
    const name = `go-${to}`;
    return arrow(to, sign, { [to]: labels[name] }, () => send("go", { to }), can[to]);
  };
  const act = (name, label = labels[name]) =>
    button(name, label, () => send(name), { title: labels[`${name}-tip`], disabled: !can[name] });
  return [
    h("span", {}, go("parent", "←"), go("previous", "↑"), go("next", "↓"), go("child", "→")),
    act("toggle", isOpen ? labels.collapse : labels.expand),
    ["more", "root", "solve", "estimate"].map((name) => act(name)),
    guess && button("guess", guess, () => send("guess"), { class: "bl-primary" }),
  ];
}

export function searchMenus({ search, shapes }, { context: { labels }, send }) {
  const { algorithm, algorithms, size, sizes } = search;
  const run = (details) => send("search", { algorithm, ...details });
  return [
    menu("algorithm", labels.algorithm, algorithms, algorithm, (name) => run({ algorithm: name })),
    menu("size", labels.size, sizes, size, (chosen) => run({ size: chosen })),
    shapes &&
      menu("shape", labels.shape, shapes.all, shapes.now, (shape) => send("shape", { shape })),
  ];
}

// They read the frame when they are pressed, so they can stay in place from step to step.
export function stepButtons(table) {
  const { send, context, frame } = table;
  const { labels } = context;
  const { at, last, isPlaying, nextCut } = frame.steps;
  const step = (details) => () => send("step", details);
  const toNextCut = () => send("step", { to: table.frame.steps.nextCut });
  return [
    h(
      "span",
      {},
      arrow("first", "⇤", labels, step({ to: 0 }), at > 0),
      arrow("step-back", "←", labels, step({ by: -1 }), at > 0),
      arrow("step-on", "→", labels, step({ by: 1 }), at < last),
      arrow("last", "⇥", labels, step({ to: last }), at < last),
    ),
    button("autoplay", isPlaying ? labels.hold : labels["play-on"], step({ plays: !isPlaying }), {
      disabled: at === last,
    }),
    frame.search.algorithm === "alpha-beta" &&
      button("next-cut", labels["next-cut"], toNextCut, { disabled: nextCut === null }),
  ];
}

export function treeKey({ tree, tab, hasSecrets, switches }, { labels, seats }) {
  const item = (sign, text, kind, colour) => {
    const sample = h("i", { class: kind && `bl-key-${kind}` }, sign);
    if (colour) sample.style.color = colour;
    return h("span", {}, sample, ` ${text}`);
  };
  const isMerged = switches.some(({ name, isOn }) => name === "merge" && isOn);
  const scale = tree.scale && h("i", { class: "bl-key-scale" });
  if (scale) scale.style.background = `linear-gradient(to right, ${tree.scale.colours})`;
  return [
    seats.map(({ glyph, name, colour }) => item(glyph, name, null, colour)),
    item("⬢", labels.chance, "chance"),
    hasSecrets && item("", labels["key-secret"], "secret"),
    item("✖", labels["key-over"]),
    tab === "tree" && isMerged && item("⧗", labels["key-twin"], "twin"),
    tab === "tree" && item("", labels["key-best"], "best"),
    scale && h("span", {}, tree.scale.ends[0], scale, tree.scale.ends[1]),
  ];
}
