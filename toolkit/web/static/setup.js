// The classroom's set-up: an editor whose position can be played, explored or put in a lesson.

import { startEditor } from "./editor.js";
import { handOnButton } from "./controls.js";
import { button, h } from "./dom.js";
import { actions, choiceField, field, form, numberField } from "./forms.js";
import { optionFields, readFields, whereItGoes } from "./forms.js";
import { inAnyLanguage } from "./page.js";
import { makeTable } from "./table.js";

function build({ model, el }) {
  const table = makeTable(model, { isBrief: true });
  const { send } = table;
  const { labels } = table.context;
  const handOn = (activity) => handOnButton(table, activity, { class: "bl-primary" });
  const tools = [
    button("options", labels.options, () => send("open_options")),
    button("save", labels["save-position"], () => send("open_save")),
    button("load", labels.load, () => send("open_load")),
  ];
  const saveStep = button("save-step", labels["save-step"], () => send("open_step"));
  const below = h("div", { class: "bl-uses" }, handOn("board"), handOn("explorer"), saveStep);
  table.root.classList.add("bl-setup");
  table.typed = {};
  const forms = { options: optionsForm, "save-step": stepForm };
  return startEditor(table, el, { tools, below, forms });
}

function optionsForm({ context: { labels }, send }, data) {
  const options = optionFields(data.options, labels);
  const elements = [...options.values()].map(({ element }) => element);
  return form(
    () => send("options", { options: readFields(options) }),
    elements,
    actions(labels.apply),
  );
}

// `typed` holds the words of a step until it is saved, since a stray click closes the dialog.
function stepForm({ context: { labels }, send, typed }, data) {
  if (typed.saves !== data.saves) Object.assign(typed, { saves: data.saves, fields: {} });
  const textField = (name, label, kind, attributes) => {
    const oninput = ({ target }) => (typed.fields[name] = target.value);
    const input = h(kind, { name, dir: "auto", oninput, ...attributes });
    input.value = typed.fields[name] ?? input.value;
    return [name, { element: field(labels[label], input), read: () => input.value.trim() }];
  };
  const kind = choiceField("kind", { label: labels["step-kind"], choices: data.kinds });
  const gain = numberField("gain", { label: labels["step-gain"], value: 1 }, "", 1);
  const showGain = () => (gain.element.hidden = kind.read() !== "move");
  kind.element.addEventListener("change", showGain);
  showGain();
  const fields = new Map([
    ["kind", kind],
    ["gain", gain],
    textField("title", "step-title", "input", { required: true }),
    textField("text", "step-text", "textarea", { rows: 3 }),
    textField("file", "lesson-file", "input", { required: true, value: data.file }),
  ]);
  return form(
    () => send("step", readFields(fields)),
    [...fields.values()].map(({ element }) => element),
    whereItGoes(data, labels),
    actions(labels.save),
  );
}

export default inAnyLanguage(build);
