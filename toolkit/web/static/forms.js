// Forms in a dialog, and their fields. Python checks all that they send.

import { button, h, usersText } from "./dom.js";
import { remedyButtons } from "./offers.js";

// Returns the function that opens, answers and closes forms as each frame asks. `makers` has the
// function that makes each form, by its name.
export function followForms(table, makers) {
  return ({ dialog: data, notice }) => {
    const { dialog, context } = table;
    // The widget may be on the page twice, and only the copy that asked opens the dialog.
    if (data && (table.awaitsForm || dialog.element.open))
      dialog.open(context, context.labels[data.name], makers[data.name](table, data));
    if (data) table.awaitsForm = false;
    if (notice && dialog.element.open) answerForm(table, notice);
  };
}

function answerForm(table, notice) {
  if (notice.kind === "done") return table.dialog.element.close();
  const ways = remedyButtons(table, notice);
  if (notice.kind === "confirm")
    ways.push(button("replace", table.context.labels.replace, table.confirm));
  table.dialog.complain(usersText(notice.text), h("span", { class: "bl-remedies" }, ways));
}

// A second press does nothing until the first has been answered.
export function form(onSubmit, ...content) {
  let sentAt;
  const onsubmit = (event) => {
    event.preventDefault();
    const { answer } = event.target.closest(".bl-root").dataset;
    if (answer !== sentAt) onSubmit();
    sentAt = answer;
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
