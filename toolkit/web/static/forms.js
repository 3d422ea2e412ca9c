// The dialogs for a new game, saving and loading. Python checks all that they send.

import { button, h, usersText } from "./dom.js";
import { actionButton, keptWork } from "./offers.js";

// Returns the function that opens, answers and closes forms as each frame asks.
export function followForms(table, ownForms = {}) {
  return (frame) => {
    // The widget may be on the page twice, and only the copy that asked opens the dialog.
    if (frame.dialog && table.awaitsForm) openForm(table, frame.dialog, ownForms);
    if (frame.dialog) table.awaitsForm = false;
    if (frame.notice && table.dialog.element.open) answerForm(table, frame.notice);
  };
}

function answerForm(table, { kind, text, remedy }) {
  if (kind === "done") return table.dialog.element.close();
  const replace =
    kind === "confirm" && button("replace", table.context.labels.replace, table.confirm);
  const way = remedy && actionButton(table, { action: remedy }, { class: "bl-primary bl-remedy" });
  table.dialog.complain(usersText(text), " ", replace, way);
}

function openForm(table, data, ownForms) {
  const makers = { new: newGameForm, save: saveForm, load: loadForm, ...ownForms };
  table.dialog.open(table.context, table.context.labels[data.name], makers[data.name](table, data));
}

export function form(onSubmit, ...content) {
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  return h("form", { class: "bl-form", onsubmit }, content);
}

export function field(label, input) {
  return h("label", {}, h("span", {}, label), input);
}

export function actions(label, ...others) {
  const submit = h("button", { class: "bl-primary", "data-button": "submit" }, label);
  return h("div", { class: "bl-actions" }, others, submit);
}

export function choiceField(name, { label, choices, value }) {
  const items = choices.map(([each, text]) => h("option", { selected: each === value }, text));
  const select = h("select", { name }, items);
  return { element: field(label, select), read: () => choices[select.selectedIndex][0] };
}

export function numberField(name, { label, value, most }, placeholder, least) {
  const input = h("input", { name, type: "number", value, min: least, max: most, placeholder });
  const read = () => (input.value === "" ? null : Number(input.value));
  return { element: field(label, input), read };
}

export function optionFields(options, labels) {
  const fieldFor = (option) =>
    option.choices
      ? choiceField(option.name, option)
      : numberField(option.name, option, labels["no-limit"], 1);
  return new Map(options.map((option) => [option.name, fieldFor(option)]));
}

export function readFields(fields) {
  return Object.fromEntries([...fields].map(([name, { read }]) => [name, read()]));
}

function newGameForm({ context, send }, data) {
  const { labels } = context;
  const options = optionFields(data.options, labels);
  const seats = data.seats.map((seat) => choiceField(seat.label, seat));
  const seedField = { label: labels.seed, most: Number.MAX_SAFE_INTEGER };
  const seed = numberField("seed", seedField, labels["seed-blank"], 0);
  const players = options.get("players");
  const showSeats = () => seats.forEach((seat, at) => (seat.element.hidden = at >= players.read()));
  players.element.addEventListener("change", showSeats);
  showSeats();

  const others = [...options.values()].filter((option) => option !== players);
  const back = button("earlier-game", labels["earlier-game"], () => send("earlier_game"));
  const submit = () =>
    send("new", {
      options: readFields(options),
      seats: seats.map((seat) => seat.read()),
      seed: seed.read(),
    });
  const fields = [players, ...seats, ...others, seed].map(({ element }) => element);
  return form(submit, fields, actions(labels.start, data.hasEarlier && back));
}

function saveForm(table, data) {
  const { labels } = table.context;
  const input = h("input", { name: "file", value: data.file, required: true });
  const submit = () => {
    const request = { file: input.value, suffix: data.suffix };
    table.confirm = () => table.send("save", { ...request, replace: true });
    table.send("save", request);
  };
  return form(submit, field(labels.file, input), whereItGoes(data, labels), actions(labels.save));
}

export function whereItGoes({ folder }, labels) {
  const words =
    folder === null ? labels.downloaded : [labels.folder, " ", h("b", {}, h("bdi", {}, folder))];
  return h("p", { class: "bl-note" }, words);
}

export function jsonPicker(send) {
  const upload = h("input", { name: "upload", type: "file", accept: ".json" });
  upload.addEventListener("change", async () => {
    const [file] = upload.files;
    if (file) send("load", { file: file.name }, [await file.arrayBuffer()]);
    upload.value = "";
  });
  return upload;
}

function loadForm({ context, send }, data) {
  const input = h("input", { name: "file", required: true });
  const files = data.files.map((file) => button(file, file, () => send("load", { file })));
  const kept = (data.kept ?? []).map((work, at) =>
    button(`kept ${at + 1}`, keptWork(work, context), () => send("resume", { file: work.file })),
  );
  return form(
    () => send("load", { file: input.value }),
    field(context.labels["from-device"], jsonPicker(send)),
    files.length > 0 && [context.labels["saved-here"], h("div", { class: "bl-files" }, files)],
    kept.length > 0 && [context.labels["kept-here"], h("div", { class: "bl-files bl-kept" }, kept)],
    data.folder !== null && [field(context.labels["by-name"], input), actions(context.labels.load)],
  );
}
