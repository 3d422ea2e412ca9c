// tk.WhatIf: a form with two versions of a game, and what their games show.

import { makeProgress } from "./controls.js";
import { button, fill, h, redrawIfChanged, usersText } from "./dom.js";
import { choiceField, numberField, optionFields, readFields } from "./forms.js";
import { inAnyLanguage, languageMenu, makePage } from "./page.js";
import { makePlot } from "./plot.js";

function build({ model, el }) {
  const { context, root, send, notice, start } = makePage(model);
  const [title, setUp, figures, tabs] = ["b", "div", "div", "div"].map((name) => h(name));
  const progress = makeProgress(send);
  const plot = makePlot(model);
  const chart = h("div", { class: "bl-what-if-chart" }, plot.element);
  const results = h("div", {}, figures, tabs, chart);
  const toolbar = h("div", { class: "bl-toolbar" }, title, progress.element);
  toolbar.append(languageMenu(context, send));
  root.classList.add("bl-what-if");
  el.append(fill(root, toolbar, setUp, notice, results));

  const stop = start((frame) => {
    const labels = { ...context.labels, ...frame.labels };
    fill(title, usersText(frame.title));
    redrawIfChanged(setUp, frame.form, () => versionsForm(frame.form, labels, send));
    const report = JSON.parse(model.get("_progress")); // each slice of work brings a frame
    progress.draw(report);
    root.dataset.due = Boolean(report);
    results.hidden = !frame.results;
    if (frame.results) {
      const { charts, chart: chosen, figure, height } = frame.results;
      fill(figures, contrastTable(frame.results, labels));
      redrawIfChanged(tabs, [charts, chosen], () => chartButtons(charts, chosen, labels, send));
      chart.style.minHeight = `${height}px`;
      plot.draw(figure);
    }
    if (report) send("work", { tick: report.tick });
  });
  return () => {
    stop();
    plot.stop();
  };
}

function headings(...texts) {
  const cells = texts.map((text) => h("th", { scope: "col" }, text));
  return h("thead", {}, h("tr", {}, h("td"), cells));
}

function tableRow(heading, cells, attributes = {}) {
  const rest = cells.map((cell) => h("td", {}, cell));
  return h("tr", attributes, h("th", { scope: "row" }, heading), rest);
}

// Nothing is sent until the button is pressed, so a refused value stays there to be mended.
function versionsForm(data, labels, send) {
  const sides = data.options.map((options) => optionFields(options, labels));
  const control = (name, label, at) => {
    const input = sides[at].get(name).element.lastChild;
    input.setAttribute("aria-label", `${label}: ${[labels.before, labels.after][at]}`);
    return input;
  };
  const offered = data.options[0].filter(({ choices }) => choices?.length !== 1);
  const optionRows = offered.map(({ name, label }) =>
    tableRow(label, [control(name, label, 0), control(name, label, 1)]),
  );
  const rows = h("tbody", {}, optionRows);
  const values = componentValues(data.values, rows, labels);
  const bots = choiceField("bots", { label: labels.bots, ...data.bots });
  const games = numberField("games", { label: labels.games, ...data.games }, "", 1);
  const onsubmit = (event) => {
    event.preventDefault();
    const options = sides.map(readFields);
    send("play", { options, values: values.read(), bots: bots.read(), games: games.read() });
  };
  const play = h("button", { class: "bl-primary", "data-button": "play" }, labels.play);
  return h(
    "form",
    { onsubmit },
    h("p", { class: "bl-note" }, offered.length > 0 ? labels.about : labels.fixed),
    h("table", { hidden: offered.length === 0 }, headings(labels.before, labels.after), rows),
    h("div", { class: "bl-what-if-run" }, values.picker, bots.element, games.element, play),
  );
}

// A value gets a row once it differs, or is picked.
function componentValues(values, rows, labels) {
  const inputs = new Map();
  function show(place) {
    if (!inputs.has(place)) {
      const [before, value] = values[place];
      inputs.set(place, h("input", { name: place, value, dir: "ltr", "aria-label": place }));
      const old = h("bdi", { dir: "ltr" }, before);
      rows.append(tableRow(h("bdi", { class: "bl-notation" }, place), [old, inputs.get(place)]));
    }
    return inputs.get(place);
  }
  const places = Object.keys(values);
  places.filter((place) => values[place][0] !== values[place][1]).forEach(show);
  const picker = h(
    "select",
    { name: "value", "aria-label": labels.value, hidden: places.length === 0 },
    [labels.value, ...places].map((text) => h("option", {}, text)),
  );
  picker.addEventListener("change", () => {
    show(places[picker.selectedIndex - 1]).select();
    picker.selectedIndex = 0;
  });
  const read = () => Object.fromEntries([...inputs].map(([place, { value }]) => [place, value]));
  return { picker, read };
}

// A narrow table puts the interval below its mean, and does not break it in the middle.
function estimate(text) {
  const at = text.search(/[(（]/);
  return at < 0 ? text : [text.slice(0, at), h("span", { class: "bl-interval" }, text.slice(at))];
}

function contrastTable({ changes, rows, caption }, labels) {
  const changed = changes.map((change) => h("bdi", { class: "bl-notation" }, change));
  const body = rows.map(({ label, figures, verdict }) =>
    tableRow(label, [...figures.map(estimate), labels[verdict]], {
      class: `bl-what-if-${verdict}`,
    }),
  );
  const head = headings(labels.before, labels.after, labels.change, labels.verdict);
  return [
    h("div", { class: "bl-what-if-changes" }, changes.length > 0 ? changed : labels.same),
    h("table", { class: "bl-what-if-figures" }, head, h("tbody", {}, body)),
    h("p", { class: "bl-note" }, caption, " ", labels.caveat),
  ];
}

function chartButtons(charts, chosen, labels, send) {
  const tab = ([chart, text]) =>
    button(chart, text, () => send("chart", { chart }), { "aria-pressed": `${chart === chosen}` });
  const csv = button("csv", labels.csv, () => send("csv"));
  return h("div", { class: "bl-toolbar" }, charts.map(tab), csv);
}

export default inAnyLanguage(build);
