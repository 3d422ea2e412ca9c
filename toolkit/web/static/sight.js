// On a phone the picture is taller than the screen, and other parts stick over its foot.
// This stacks those parts, and keeps what is needed from lying unseen beneath them.

import { button, h } from "./dom.js";

// From the foot of the screen upwards.
const STUCK = [
  ".bl-legality.bl-problem",
  ".bl-dock",
  ".bl-advice",
  ".bl-scores.bl-pinned",
  ".bl-strip",
  ".bl-curtain",
];
const OFFERED = "[data-move], [data-pick]";
const MARKED = ".bl-shown-place";
const LEEWAY_PX = 8; // of a thing that may be covered while it still counts as seen

export function makeSight(table, picture) {
  const { root } = table;
  const below = button("below", `↓ ${table.context.labels.below}`, () => reveal(neededBelow()));
  const cue = h("div", { class: "bl-below", hidden: true }, below);
  let last = {};
  let isAllNeeded = false; // until the picture's foot has been seen
  let isPlaying = false; // as opposed to stepping through a tree or a log
  root.addEventListener("click", ({ target }) => (isPlaying = picture.contains(target)), true);

  const isNarrow = () => root.matches(".bl-narrow");
  const stuck = () => STUCK.map((name) => root.querySelector(name)).filter((e) => e?.offsetHeight);
  const shown = (selector) =>
    [...picture.querySelectorAll(selector)].filter((part) => boxOf(part).height > 0);
  const placed = (place) => shown(`[data-place="${CSS.escape(place)}"]`);
  const top = () => Math.max(0, root.querySelector(".bl-top").getBoundingClientRect().bottom);
  const foot = () => Math.min(innerHeight, ...stuck().map((part) => boxOf(part).top));
  const isAbove = (part) => boxOf(part).top < top() - LEEWAY_PX;
  const isBelow = (part) => boxOf(part).bottom > foot() + LEEWAY_PX;
  const neededBelow = () => shown(isAllNeeded ? "svg" : `${MARKED}, ${OFFERED}`).filter(isBelow);

  function stack() {
    if (!isNarrow()) return;
    let height = 0;
    for (const part of stuck()) {
      part.style.setProperty("--bl-beneath", `${height}px`);
      height += Math.floor(boxOf(part).height);
    }
    root.style.setProperty("--bl-foot", `${height}px`);
    drawCue();
  }

  function drawCue() {
    if (!isNarrow()) return;
    isAllNeeded &&= neededBelow().length > 0;
    cue.hidden = !table.frame.card || neededBelow().length === 0;
  }

  function fit(parts) {
    const boxes = parts.map(boxOf);
    const span = Math.max(...boxes.map((box) => box.bottom)) - Math.min(...boxes.map(({ y }) => y));
    const taken = stuck().reduce((sum, part) => sum + part.offsetHeight, 0);
    return span <= innerHeight - root.querySelector(".bl-top").offsetHeight - taken;
  }

  // By the least scrolling. If not all of them fit, the highest come first.
  function reveal(parts) {
    const sorted = parts.toSorted((one, other) => boxOf(one).bottom - boxOf(other).bottom);
    const fitting = sorted.filter((_, at) => at === 0 || fit(sorted.slice(0, at + 1)));
    const lowest = fitting.findLast(isBelow);
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const how = { block: lowest ? "end" : "start", behavior: isCalm ? "instant" : "smooth" };
    (lowest ?? fitting.filter(isAbove).toSorted(byTop)[0])?.scrollIntoView(how);
  }

  // A step's own words are left in sight to be read, and then the cue tells of what lies below.
  function follow(isNewStep) {
    const { card, version, suggested, followsOn, takesMoves, isFollowing } = table.frame;
    const before = last;
    last = { version, suggested, takesMoves, hint: card?.hint };
    if (isNewStep || version !== before.version) isAllNeeded = !followsOn && mayNeedAll(card);
    if (!isNarrow()) return;
    if (isNewStep && boxOf(root).top < 0) root.scrollIntoView();
    stack();
    const offered = shown(OFFERED);
    const hasMoved = isPlaying && followsOn && version !== before.version;
    const isBack = card && followsOn && !before.takesMoves; // after the others' turns
    const isHinted = card?.hint && card.hint !== before.hint;
    if (isNewStep) {
      if (card && !card.paragraphs) reveal(shown(MARKED).length > 0 ? shown(MARKED) : offered);
    } else if (isFollowing && !takesMoves && version !== before.version) {
      reveal(table.frame.happened.flatMap(({ places }) => places).flatMap(placed));
    } else if (suggested && suggested !== before.suggested) {
      reveal(shown(".bl-suggested"));
    } else if (takesMoves && (hasMoved || isBack || isHinted)) {
      if (fit(offered) || offered.every((part) => isAbove(part) || isBelow(part))) reveal(offered);
    }
  }

  function show(parts) {
    stack();
    if (isNarrow()) reveal(parts);
  }

  // Returns the function that stops it.
  function start() {
    // Whatever sticks also has its place in the column, so its size changes the root's.
    const resizes = new ResizeObserver(stack);
    resizes.observe(root);
    document.addEventListener("scroll", drawCue, { capture: true, passive: true });
    return () => {
      resizes.disconnect();
      document.removeEventListener("scroll", drawCue, { capture: true });
    };
  }

  return { cue, follow, show, start };
}

// A puzzle, or a question that marks nothing, may turn on anything on the table.
const mayNeedAll = (card) =>
  card?.kind === "puzzle" || (card?.choices.length > 0 && card.places.length === 0);
const byTop = (one, other) => boxOf(one).top - boxOf(other).top;
const boxOf = (part) => part.getBoundingClientRect();
