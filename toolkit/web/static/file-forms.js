// The Save and Load dialogs.

import { deleteButton } from "./controls.js";
import { button, h, usersText } from "./dom.js";
import { fileInput } from "./files.js";
import { actions, field, form } from "./forms.js";
import { keptWork } from "./offers.js";

export const FILE_FORMS = { save: saveForm, load: loadForm };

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

export function loadInput({ context, send, dialog }) {
  function take([file], contents, [refusal]) {
    if (refusal) dialog.complain(usersText(refusal[0]), ": ", refusal[1]);
    else send("load", { file }, contents);
  }
  // Mail programs and editors like to add .txt to a name.
  return fileInput("upload", [".json", ".toml", ".txt"], context, take);
}

function loadForm(table, { files, folder, kept = [], hasOlder }) {
  const { context, send } = table;
  const { labels } = context;
  const isInBrowser = folder === null;
  const input = h("input", { name: "file", required: true });
  const row = (opener, file, canDelete) => {
    const remove = () => send("delete", { file });
    return h("div", {}, opener, canDelete && deleteButton(opener.textContent, labels, remove));
  };
  const savedRows = files.map((file) => {
    const opener = button(file, file, () => send("load", { file }));
    return row(opener, file, isInBrowser);
  });
  const keptRows = kept.map(({ file, ...work }, at) => {
    const opener = button(`kept ${at + 1}`, keptWork(work, context), () =>
      send("resume", { file }),
    );
    return row(opener, file, true);
  });
  const older = hasOlder && button("older", labels.older, () => send("open_load", { older: true }));
  return form(
    () => send("load", { file: input.value }),
    field(labels["from-device"], loadInput(table)),
    files.length > 0 && [
      labels[isInBrowser ? "saved-in-browser" : "saved-here"],
      h("div", { class: "bl-files" }, savedRows),
    ],
    kept.length > 0 && [labels["kept-here"], h("div", { class: "bl-files" }, keptRows, older)],
    !isInBrowser && [field(labels["by-name"], input), actions(labels.load)],
  );
}
