// tk.Explorer: tabs and breadcrumbs, with a tree or a chart beside the table.

import { drawComparison } from "./comparison.js";
import { drawSwitches, menu, rulesButton, switchButton } from "./controls.js";
import { button, fill, h, redrawIfChanged, tighten } from "./dom.js";
import { makePane } from "./pane.js";
import { makeGlance } from "./glance.js";
import { inAnyLanguage, languageMenu } from "./page.js";
import { makeTable } from "./table.js";
import { TREE_KEYS, searchMenus, stepButtons, treeButtons, treeKey } from "./tree-controls.js";
import { whyBox } from "./why.js";

function build({ model, el }) {
  const table = makeTable(model, { isBrief: true });
  const { send } = table;
  const { labels } = table.context;

  const glance = makeGlance(model);
  table.main.querySelector(".bl-stage").append(glance.element);
  const pane = makePane(model, send, glance.show);
  pane.element.setAttribute("aria-label", labels["tree-keys"]);
  const tabs = h("div", { class: "bl-tabs" });
  const viewer = h("label", { class: "bl-viewer" });
  const switches = h("div", { class: "bl-switches" });
  const crumbs = h("nav", { class: "bl-crumbs", "aria-label": labels.crumbs });
  const controls = h("div", { class: "bl-tree-controls" });
  const slider = h("input", { type: "range", min: 0, "aria-label": labels["search-step"] });
  slider.addEventListener("change", () => send("step", { to: Number(slider.value) }));
  const place = h("span", { class: "bl-place" });
  const steps = h("div", { class: "bl-toolbar bl-search-steps" }, slider, place);
  const about = h("div", { class: "bl-about", "aria-live": "polite", tabindex: 0 });
  const why = h("div", { class: "bl-tree-why", tabindex: 0 });
  const key = h("div", { class: "bl-key" });
  const openHand = h("p", { class: "bl-note bl-open-hand" });
  const left = h(
    "div",
    { class: "bl-tree-side" },
    controls,
    steps,
    about,
    h("div", { class: "bl-pane-holder" }, pane.element),
    key,
    openHand,
  );
  const columns = h(
    "div",
    { class: "bl-explorer-columns" },
    left,
    h("div", { class: "bl-board-side" }, table.main, table.scores, table.typing),
  );
  const comparison = h("div", { class: "bl-comparison" });
  const toolbar = h(
    "div",
    { class: "bl-toolbar" },
    tabs,
    switches,
    viewer,
    rulesButton(table, labels),
    languageMenu(table.context, send),
  );
  const widen = () => wide.setAttribute("aria-checked", columns.classList.toggle("bl-wide"));
  const wide = switchButton("wide", labels.wide, false, widen);
  wide.title = labels["wide-tip"];
  const compare = () => send("tab", { name: "compare" });
  const askWhy = button("ask-why", labels.why, compare, { class: "bl-ask-why" });
  const trail = h("div", { class: "bl-trail" }, crumbs, table.progress, askWhy, wide);
  fill(table.root, toolbar, trail, why, columns, comparison, table.dialog.element);
  table.root.classList.add("bl-explorer");
  el.append(table.root);

  left.addEventListener("keydown", (event) => {
    const isOwnKey = ["Enter", " "].includes(event.key) && event.target !== pane.element;
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    const name = TREE_KEYS[table.frame.tab]?.[event.key];
    if (!name || isOwnKey || hasModifier || event.target.matches("select, input")) return;
    event.preventDefault();
    pane.element.focus({ preventScroll: true });
    table.root.querySelector(`[data-button="${name}"]`)?.click();
  });

  const stop = table.start((frame, context) => {
    redrawIfChanged(tabs, [frame.tab, frame.tabs], () => tabButtons(frame, table));
    redrawIfChanged(crumbs, frame.crumbs, () => crumbButtons(frame, table));
    redrawIfChanged(viewer, [frame.seat, context.seats], () => {
      const names = context.seats.map(({ name }, seat) => [seat, name]);
      const choose = (seat) => send("seat", { seat });
      return [labels.viewer, menu("seat", labels.viewer, names, frame.seat, choose)];
    });
    drawSwitches(switches, frame, table);
    drawComparison(comparison, frame.comparison, table);
    columns.hidden = wide.hidden = Boolean(frame.comparison);

    const { can, isOpen, guess, search, shapes } = frame;
    const { at, last, isPlaying, nextCut } = frame.steps ?? {};
    const stepping = [at === 0, at === last, last, isPlaying, nextCut === null];
    // A choice that was refused must go back to what is really shown.
    const refused = frame.notice && frame.answer;
    redrawIfChanged(controls, [can, isOpen, guess, search, shapes, stepping, refused], () => [
      can && treeButtons(frame, table),
      search && searchMenus(frame, table),
      frame.steps && stepButtons(table),
    ]);
    steps.hidden = !frame.steps;
    if (frame.steps) {
      Object.assign(slider, { max: last, value: at });
      fill(place, `${at + 1} / ${last + 1}`);
    }
    const told = frame.about?.join(" ") ?? "";
    if (redrawIfChanged(about, told, () => h("p", {}, told))) tighten(about);
    why.hidden = frame.tab !== "tree";
    askWhy.hidden = !frame.why;
    if (redrawIfChanged(why, frame.why, () => whyBox(table, frame.why, compare))) tighten(why);
    glance.show(null);
    fill(key, frame.tree && treeKey(frame, context));
    fill(openHand, frame.secretsNote).hidden = !frame.hasSecrets || !can;
    table.root.dataset.tab = frame.tab;
    table.root.classList.toggle("bl-has-secrets", frame.hasSecrets);
    pane.draw(frame);
  });
  return () => {
    stop();
    pane.stop();
    glance.stop();
  };
}

function tabButtons({ tab, tabs }, { context: { labels }, send }) {
  return Object.entries(tabs).map(([name, isOffered]) =>
    button(`tab ${name}`, labels[`tab-${name}`], () => send("tab", { name }), {
      "aria-pressed": String(name === tab),
      title: labels[`tab-${name}-tip`],
      disabled: !isOffered,
    }),
  );
}

function crumbButtons({ crumbs }, { context: { labels }, send }) {
  return crumbs.map(({ id, label, isRoot }, at) =>
    button(`crumb ${at}`, label, () => send("select", { id }), {
      class: `bl-link ${isRoot ? "bl-root-crumb" : ""}`,
      title: isRoot && labels["root-crumb"],
      "aria-current": at === crumbs.length - 1 && "location",
    }),
  );
}

export default inAnyLanguage(build);
