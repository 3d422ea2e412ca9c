// tk.Results: a heat map of learners by rules, and the most common wrong moves.

import { askingButton, deleteButton, menu } from "./controls.js";
import { button, fill, h, keepingFocus, usersText } from "./dom.js";
import { filePicker } from "./files.js";
import { inAnyLanguage, languageMenu, makePage } from "./page.js";

function build({ model, el }) {
  const page = makePage(model);
  const { context, root, send, notice, start } = page;
  const { labels } = context;
  const { isOfClass } = JSON.parse(model.get("_frame")); // whose marks come by themselves
  const choice = h("span", { class: "bl-results-choice" });
  const toolbar = h(
    "div",
    { class: "bl-toolbar" },
    !isOfClass && [
      filePicker("folder", labels["choose-folder"], [".json"], page, { webkitdirectory: true }),
      filePicker("files", labels["choose-files"], [".json"], page, { multiple: true }),
    ],
    choice,
    languageMenu(context, send),
  );
  const body = h("div", { class: "bl-results-body" });
  el.append(fill(root, toolbar, notice, body));

  return start(({ lessons, lesson, sheet, problems, leftOut, notes }) => {
    const choose = (chosen) => send("lesson", { lesson: chosen });
    const csv = button("csv", labels.csv, () => send("csv"));
    const wipe = () => send("clear");
    keepingFocus(choice, () =>
      fill(
        choice,
        sheet && [menu("lesson", labels.lesson, lessons, lesson, choose), csv],
        (sheet || problems.length > 0) &&
          !isOfClass &&
          askingButton("clear", labels.clear, labels["clear-question"], labels, wipe),
      ),
    );
    const lines = (texts) => texts.map((text) => usersText(text, "p"));
    const box = (kind, attributes, ...content) =>
      h("div", { class: `bl-notice bl-${kind}`, tabindex: 0, ...attributes }, content);
    keepingFocus(body, () =>
      fill(
        body,
        problems.length > 0 &&
          box("problem", { role: "alert" }, h("b", {}, leftOut), lines(problems)),
        notes.length > 0 && box("info", { role: "status" }, lines(notes)),
        sheet
          ? [heatMap(sheet, page), sheet.kind !== "practice" && slipChart(sheet, labels)]
          : h("p", {}, labels[isOfClass ? "no-marks" : "results-about"]),
      ),
    );
  });
}

// From orange to blue, which stay apart for the colour-blind. Each cell has its figure too.
function markCell(mark) {
  if (mark === null) return h("td", { class: "bl-zero" }, "·");
  const [colour, share] = mark < 50 ? ["#f59342", 50 - mark] : ["#6aa9f0", mark - 50];
  const style = `background: color-mix(in srgb, ${colour} ${2 * share}%, #f6f1e7); color: #111`;
  return h("td", { style }, mark);
}

function heatMap({ kind, rules, learners, means }, { context: { labels }, send }) {
  const head = (text) => h("th", { scope: "col" }, text);
  const heads = rules.map(({ id, title }) => head(h("span", { title: `${title} (${id})` }, title)));
  const row = (name, passed, marks, remove) => {
    const cells = [h("td", {}, passed), h("td", {}, remove), marks.map(markCell)];
    return h("tr", {}, h("th", { scope: "row" }, name), cells);
  };
  const rows = learners.map(({ person, name, file, passed, readiness, marks }) => {
    const remove = person && deleteButton(name, labels, () => send("remove", { person }));
    const result = [passed, readiness && h("small", { class: "bl-readiness" }, readiness)];
    return row([usersText(name), file && usersText(file, "small")], result, marks, remove);
  });
  const tally = labels[kind === "lesson" ? "passed-column" : "right-column"];
  const table = h(
    "table",
    { class: "bl-heat" },
    h("thead", {}, h("tr", {}, head(labels["learner-column"]), head(tally), h("td"), heads)),
    h("tbody", {}, row(labels["class-mean"], "", means), rows),
  );
  return [
    h("div", { class: "bl-section" }, labels["by-rule"]),
    h("p", { class: "bl-note" }, labels[`${kind}-key`]),
    h(
      "div",
      { class: "bl-heat-holder", tabindex: 0, role: "group", "aria-label": labels["by-rule"] },
      table,
    ),
  ];
}

function slipChart({ kind, slips }, labels) {
  const rows = slips.map(({ step, question, how, wrong, learners, who }) => {
    const bar = h("i", { style: `width: ${(55 * learners) / slips[0].learners}%` });
    const count = h("div", { class: "bl-bar" }, bar, h("span", {}, who));
    const where = h("div", {}, usersText(step), question && usersText(question, "small"));
    return h("li", {}, where, h("div", {}, how, " ", h("b", {}, usersText(wrong))), count);
  });
  return [
    h("div", { class: "bl-section" }, labels.slips),
    rows.length > 0 && kind === "lesson" && h("p", { class: "bl-note" }, labels["slips-key"]),
    rows.length > 0 ? h("ol", { class: "bl-slips" }, rows) : h("p", {}, labels["no-slips"]),
  ];
}

export default inAnyLanguage(build);
