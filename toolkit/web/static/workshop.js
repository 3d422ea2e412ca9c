// tk.Workshop: an editor whose position and picture can be saved.

import { startEditor } from "./editor.js";
import { button } from "./dom.js";
import { inAnyLanguage } from "./page.js";
import { makeTable } from "./table.js";

function build({ model, el }) {
  const table = makeTable(model, { isBrief: false });
  const { send } = table;
  const { labels } = table.context;
  const tools = [
    button("save", labels["save-position"], () => send("open_save")),
    button("save-svg", labels["save-picture"], () => send("open_save", { suffix: ".svg" })),
    button("load", labels.load, () => send("open_load")),
  ];
  return startEditor(table, el, { tools });
}

export default inAnyLanguage(build);
