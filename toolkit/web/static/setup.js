// The classroom's set-up: an editor whose position can be played, explored or put in a lesson.

import { startEditor } from "./editor.js";
import { deleteButton, handOnButton, makeProgress, menu } from "./controls.js";
import { button, h, usersText, whenTypingPauses } from "./dom.js";
import { whereItGoes } from "./file-forms.js";
import { actions, choiceField, field, form, numberField } from "./forms.js";
import { optionFields, readFields } from "./forms.js";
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
  const lessons = button("lessons", labels.lessons, () => send("open_lessons"));
  const uses = [handOn("board"), handOn("explorer"), saveStep, lessons];
  const below = h("div", { class: "bl-uses" }, uses);
  table.root.classList.add("bl-setup");
  const forms = { options: optionsForm, "save-step": stepForm, lessons: lessonsForm };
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

// Python keeps what is typed until the step is saved, since a stray click closes the dialog.
function stepForm(table, { draft, kinds, folder }) {
  const { context, send } = table;
  const { labels } = context;
  const textField = (name, label, kind, attributes) => {
    const input = Object.assign(h(kind, { name, dir: "auto", ...attributes }), {
      value: draft[name],
    });
    return [name, { element: field(labels[label], input), read: () => input.value.trim() }];
  };
  const kind = choiceField("kind", {
    label: labels["step-kind"],
    choices: kinds,
    value: draft.kind,
  });
  const gain = numberField("gain", { label: labels["step-gain"], value: draft.gain }, "", 1);
  const showGain = () => (gain.element.hidden = kind.read() !== "move");
  kind.element.addEventListener("change", showGain);
  showGain();
  const fields = new Map([
    ["kind", kind],
    ["gain", gain],
    textField("title", "step-title", "input", { required: true }),
    textField("text", "step-text", "textarea", { rows: 3 }),
    textField("file", "lesson-file", "input", { required: true }),
  ]);
  function save() {
    typing.cancel();
    send("step", readFields(fields));
  }
  const element = form(
    save,
    [...fields.values()].map((each) => each.element),
    whereItGoes({ folder }, labels),
    actions(labels.save),
  );
  const typing = whenTypingPauses(element, () => send("draft", readFields(fields)));
  table.dialog.element.addEventListener("close", typing.hurry, { once: true });

  const progress = makeProgress(send);
  table.onWork = (report) => {
    progress.draw(report);
    for (const control of element.elements) control.disabled = Boolean(report);
  };
  return [element, progress.element];
}

function lessonsForm({ context: { labels }, send }, { files, file, steps }) {
  if (!file) return h("p", {}, labels["no-lessons"]);
  const choices = files.map((name) => [name, name]);
  const choose = (chosen) => send("open_lessons", { file: chosen });
  const rows = steps.map((title, index) => {
    const remove = () => send("delete_step", { file, index, title });
    return h("div", {}, usersText(`${index + 1}. ${title}`), deleteButton(title, labels, remove));
  });
  return form(
    () => send("download_lesson", { file }),
    field(labels.lesson, menu("lesson", labels.lesson, choices, file, choose)),
    h("div", { class: "bl-files" }, rows),
    actions(labels.download),
  );
}

export default inAnyLanguage(build);
