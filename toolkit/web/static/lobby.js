// The classroom's bar and menus, its pen, and a clicker's keys.

import { deleteButton } from "./controls.js";
import { button, fill, h, keepingFocus, stillPicture, usersText } from "./dom.js";
import { filePicker } from "./files.js";
import { keptWork } from "./offers.js";
import { inAnyLanguage, languageMenu, makePage } from "./page.js";
import { inkSheet } from "./pen.js";

const CLICKER_KEYS = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

function build({ model, el }, extend) {
  const page = makePage(model);
  const { context, root, send } = page;
  const { labels } = context;
  const room = () => root.closest(".bl-classroom");
  const activity = () => room()?.querySelector(".bl-root:has(.bl-stage)");

  const sheet = () => inkSheet(activity(), labels["pen-tip"], extra?.onInk);
  function takePen(isTaken) {
    pen.setAttribute("aria-pressed", isTaken);
    if (!activity() || !(isTaken || activity().querySelector(".bl-ink"))) return;
    sheet().classList.toggle("bl-inking", isTaken);
    sheet().setAttribute("tabindex", isTaken ? 0 : -1);
    if (isTaken) sheet().focus();
    else if (sheet() === document.activeElement) pen.focus();
  }
  const flipPen = () => takePen(pen.getAttribute("aria-pressed") !== "true");
  const pen = button("pen", `✎ ${labels.pen}`, flipPen, { title: labels["pen-tip"] });
  const erase = button("erase", labels.erase, () => activity() && sheet().erase());

  // In a notebook it takes only its own keys. The presenter has the whole page.
  function onKey(event) {
    const { key, target } = event;
    const isOurs = room()?.contains(target) || room()?.matches(".bl-presenting");
    if (isOurs && key === "Escape") takePen(false);
    const takesArrows = key.startsWith("Arrow") && target.closest("input, select, textarea");
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    const isTaken = event.defaultPrevented || takesArrows || target.closest("dialog");
    if (!isOurs || !CLICKER_KEYS[key] || isTaken || hasModifier || !activity()) return;
    event.preventDefault();
    // In a lesson, a key that is held down would give away one answer after another.
    if (event.repeat && activity().matches(".bl-lesson")) return;
    activity().dispatchEvent(new CustomEvent("bl-clicker", { detail: CLICKER_KEYS[key] }));
  }
  document.addEventListener("keydown", onKey);

  const places = h("nav", { class: "bl-places", "aria-label": labels.activities });
  const bar = h("div", { class: "bl-toolbar" }, places, pen, erase, languageMenu(context, send));
  const menus = h("div", { class: "bl-menus" });
  const extra = extend?.(page, bar);
  el.append(fill(root, bar, page.notice, menus, extra?.element));
  root.classList.add("bl-lobby");

  let shown;
  const stop = page.start((frame) => {
    extra?.draw(frame);
    // A change in another tab brings a frame too, which must not disturb this one.
    const news = JSON.stringify({ ...frame, answer: null, notice: null, dialog: null, live: null });
    if (news === shown) return;
    // In a notebook, what has just been picked would begin low in the window and end below it.
    if (frame.game && !extend && root.matches(":hover, :focus-within"))
      root.scrollIntoView({ block: "start" });
    shown = news;
    pen.hidden = erase.hidden = !(frame.game && frame.activity);
    takePen(false);
    keepingFocus(root, () => {
      fill(places, !frame.isLed && placeButtons(frame, page));
      if (frame.isLed) return fill(menus);
      fill(menus, !frame.activity && [frame.game ? gameMenu(frame, page) : gameCards(frame, page)]);
      if (!frame.activity) menus.append(...ownLessons(frame, page));
    });
    if (bar.scrollWidth > bar.clientWidth)
      places.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  });
  return () => {
    stop();
    document.removeEventListener("keydown", onKey);
  };
}

function placeButtons({ game, activity, activities }, { context: { labels }, send }) {
  const place = (name, label, isHere, onclick) =>
    button(name, label, onclick, { "aria-current": isHere && "page" });
  const open = (name) => () => send("activity", { name });
  return [
    place("games", labels.games, !game && !activity, () => send("game", { game: null })),
    game &&
      place("game", h("b", {}, game.title), !activity, () => send("game", { game: game.name })),
    activity &&
      activities.map(({ name, label }) => place(name, label, name === activity, open(name))),
    !game && place("results", labels.results, activity === "results", open("results")),
  ];
}

function gameCards({ games }, { context: { labels }, send }) {
  const cards = games.map((game) => {
    const content = [
      stillPicture(game.picture),
      h("strong", {}, game.title),
      h("span", {}, game.pitch),
    ];
    return button(game.name, content, () => send("game", { game: game.name }));
  });
  return [h("h2", {}, labels["pick-game"]), h("div", { class: "bl-game-cards" }, cards)];
}

function gameMenu({ game, activities, hasShortPath }, { context: { labels }, send }) {
  const choice = (name, label, about, onclick, attributes) =>
    button(name, [h("strong", {}, label), h("span", {}, about)], onclick, attributes);
  const learn = (isShort) => () => send("lesson", { is_short: isShort });
  const open = (name) => (name === "lesson" ? learn(false) : () => send("activity", { name }));
  const choices = activities.map(({ name, label, about }) =>
    choice(name, label, about, open(name)),
  );
  if (hasShortPath)
    choices.unshift(
      choice("start", labels["quick-start"], labels["quick-start-about"], learn(true), {
        class: "bl-primary",
      }),
    );
  const play = choice("play", labels["play-a-game"], labels["play-a-game-about"], () =>
    send("play"),
  );
  const about = h("div", {}, stillPicture(game.picture), h("p", {}, game.about), play);
  return h("div", { class: "bl-game-menu" }, about, h("div", {}, choices));
}

function ownLessons({ lessons, unread }, page) {
  const { labels } = page.context;
  function row(lesson) {
    const { file, name, title, isKept } = lesson;
    const hasNamesake = lessons.some((other) => other !== lesson && other.title === title);
    const about = hasNamesake && h("small", {}, keptWork(lesson, page.context));
    const open = () => page.send("own_lesson", { file });
    const remove = () => page.send("remove_lesson", { file });
    return h(
      "span",
      { class: "bl-own-lesson" },
      button(name, [usersText(title), about], open, { title: name }),
      isKept && deleteButton(`${title} (${name})`, labels, remove),
    );
  }
  const suffixes = [".toml", ".json", ".ftl"];
  const upload = filePicker("upload", labels.upload, suffixes, page, { multiple: true });
  const title = h("b", {}, labels["own-lessons"]);
  return [
    h("div", { class: "bl-toolbar" }, title, lessons.map(row), upload),
    ...unread.map((problem) =>
      h(
        "p",
        { class: "bl-notice bl-problem" },
        h("b", {}, labels["lesson-unread"]),
        " ",
        usersText(problem),
      ),
    ),
  ];
}

// The presenter and the site each `extend` the bar. That gives an `element`, and `draw` for frames.
export const lobbyWith = (extend) => inAnyLanguage((widget) => build(widget, extend));

export default lobbyWith(null);
