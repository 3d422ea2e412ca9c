// An exported page: slides to step through, with no Python behind them.

import { rulesButton } from "./controls.js";
import { makeDialog, showRule } from "./dialog.js";
import { REPEATS, button, fill, h, keepingFocus, ruleChip, seatBadge } from "./dom.js";
import { usersText, withSeatBadges } from "./dom.js";
import { glide } from "./glide.js";
import { makeRoot } from "./page.js";
import { drawScores, toldLines } from "./panels.js";
import { redraw } from "./redraw.js";

const STEP_KEYS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back" };

const deck = JSON.parse(document.getElementById("deck").textContent);
const viewer = { context: deck.contexts[0], dialog: makeDialog(), at: null };
const { labels } = viewer.context;
const status = h("div", { class: "bl-status", role: "status" });
const picture = h("div", { class: "bl-picture" });
const card = h("div", { class: "bl-card", "aria-live": "polite", tabindex: 0 });
const happened = h("div", { class: "bl-happened", "aria-live": "polite", tabindex: 0 });
const ways = h("div", { class: "bl-ways" });
const scores = h("table", { class: "bl-scores" });
const entries = new Map();

function goTo(number) {
  const slide = deck.slides[number];
  const context = (viewer.context = deck.contexts[slide.context]);
  const followsOn = slide.back === viewer.at && slide.happened.length > 0;
  viewer.at = number;
  for (const animation of picture.getAnimations({ subtree: true })) animation.finish();
  const change = redraw(picture, slide.picture.map((part) => deck.parts[part]).join("<!---->"));
  if (followsOn) glide(picture.firstChild, change, slide.happened);
  for (const part of picture.querySelectorAll("[data-place], [data-when]")) {
    part.classList.toggle("bl-shown-place", slide.places?.includes(part.dataset.place) ?? false);
    part.classList.toggle("bl-picked", part.dataset.when === picture.firstChild.dataset.picked);
  }
  fill(status, h("span", {}, withSeatBadges(context, slide.status)));
  fill(card, slideCard(slide, context));
  fill(happened, toldLines(slide.lines, context));
  drawScores(scores, slide, context, { isBrief: true });
  keepingFocus(ways, () => fill(ways, wayButtons(slide)));
  markEntry(number);
  root.dataset.slide = number;
}

function slideCard(slide, context) {
  const paragraphs = (texts, kind) =>
    (texts ?? []).map((text) => usersText(text, "p", { class: kind }));
  const choices = slide.choices?.map(({ text, isRight }, at) => {
    const judge = ({ currentTarget }) => {
      currentTarget.classList.add(isRight ? "bl-right" : "bl-wrong");
      currentTarget.append(h("b", {}, ` ${labels[isRight ? "passed" : "failed"]}`));
      currentTarget.setAttribute("aria-disabled", "true");
    };
    const choice = button(`choice ${at}`, usersText(text), null, { class: "bl-choice" });
    choice.addEventListener("click", judge, { once: true });
    return choice;
  });
  return [
    slide.place && h("div", { class: "bl-note" }, slide.place),
    slide.title && usersText(slide.title, "h2", { class: "bl-step-title" }),
    paragraphs(slide.paragraphs),
    slide.task && paragraphs([slide.task], "bl-task"),
    choices?.length > 0 && h("div", { class: "bl-choices" }, choices),
    slide.note && h("p", { class: "bl-note" }, slide.note),
    paragraphs(slide.answer, "bl-verdict bl-passed"),
    slide.comment && paragraphs([slide.comment], "bl-comment"),
    paragraphs(slide.explanation, "bl-verdict bl-passed"),
    h(
      "p",
      {},
      slide.rules?.map((id) => [ruleChip(context, id), " "]),
    ),
  ];
}

function wayButtons({ back, next }) {
  const branch = (to) => button(`to ${to}`, usersText(deck.slides[to].move), () => goTo(to));
  return [
    button("back", labels.back, () => goTo(back), { ...REPEATS, disabled: back === null }),
    button("next", labels.next, () => goTo(next[0]), {
      ...REPEATS,
      class: "bl-primary",
      disabled: next.length === 0,
    }),
    next.length > 1 && next.map(branch),
  ];
}

function contentsList(items) {
  return h(
    "ul",
    {},
    items.map(({ label, note, seat, slide, children }) => {
      const words = [
        seat != null && seatBadge(viewer.context, seat),
        " ",
        usersText(label),
        " ",
        note && usersText(note, "small"),
      ];
      const entry = button(`slide ${slide}`, words, () => goTo(slide), { class: "bl-link" });
      entries.set(slide, entry);
      return h(
        "li",
        { class: children?.length > 0 && "bl-fork" },
        entry,
        children?.length > 0 && contentsList(children),
      );
    }),
  );
}

// The entry of this slide, or of the nearest one before it. A tree unfolds along the way to it.
function markEntry(number) {
  let at = number;
  while (!entries.has(at)) at = deck.slides[at].back;
  contents.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const entry = entries.get(at);
  entry.setAttribute("aria-current", "step");
  contents.scrollTop = entry.offsetTop - contents.clientHeight / 3;
}

const contents = h(
  "nav",
  { class: "bl-contents", "aria-label": deck.words.contents },
  contentsList(deck.contents),
);
const hint = h("span", { class: "bl-note" }, deck.words.keys);
const root = fill(
  makeRoot(viewer.context),
  h("div", { class: "bl-toolbar" }, usersText(deck.title, "h1"), hint, rulesButton(viewer, labels)),
  h(
    "div",
    { class: "bl-slide" },
    contents,
    h("div", {}, status, picture, happened),
    h("div", {}, ways, card, scores),
  ),
  viewer.dialog.element,
);
root.classList.add("bl-viewer-page");
root.addEventListener("click", ({ target }) => {
  const id = target.closest("[data-rule]")?.dataset.rule;
  if (id) showRule(viewer.dialog, viewer.context, id);
});
document.addEventListener("keydown", (event) => {
  const name = STEP_KEYS[event.key];
  if (!name || viewer.dialog.element.open || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  ways.querySelector(`[data-button="${name}"]`).click();
});
document.body.append(h("main", {}, root));
goTo(0);
