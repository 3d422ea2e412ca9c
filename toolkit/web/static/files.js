// Files that the user chooses. Their kind and size are checked here, before anything is read or sent.

import { button, h } from "./dom.js";

const MOST_IN_A_BATCH = 1000;

export function* inBatches(things, sizeOf, most) {
  let [batch, total] = [[], 0];
  for (const thing of things) {
    const size = sizeOf(thing);
    if (batch.length === MOST_IN_A_BATCH || (batch.length > 0 && total + size > most)) {
      yield batch;
      [batch, total] = [[], 0];
    }
    batch.push(thing);
    total += size;
  }
  if (batch.length > 0) yield batch;
}

// Gives its `name`, and either its `content` or the `cause` of leaving it out.
async function readFile(file, suffixes, { labels, mostBytes }) {
  const name = file.webkitRelativePath || file.name;
  if (!suffixes.some((suffix) => name.toLowerCase().endsWith(suffix)))
    return { name, cause: `${labels["wrong-kind"]} ${suffixes.join(", ")}` };
  if (file.size > mostBytes) return { name, cause: `${labels["too-big"]} ${mostBytes / 1e6} MB` };
  try {
    return { name, content: await file.arrayBuffer() };
  } catch {
    return { name, cause: labels.unreadable };
  }
}

// `take` gets as many files at a time as fit in one request: their names, their contents, the
// name and cause of each that was left out, and whether others came before them.
export function fileInput(name, suffixes, context, take, attributes = {}) {
  const input = h("input", { type: "file", name, accept: suffixes.join(","), ...attributes });
  input.addEventListener("change", async () => {
    const chosen = [...input.files];
    input.value = "";
    const sizeOf = ({ size }) => (size > context.mostBytes ? 0 : size);
    let isMore = false;
    for (const batch of inBatches(chosen, sizeOf, context.mostBytes)) {
      const files = await Promise.all(batch.map((file) => readFile(file, suffixes, context)));
      const read = files.filter(({ content }) => content);
      take(
        read.map((file) => file.name),
        read.map((file) => file.content),
        files.filter(({ cause }) => cause).map((file) => [file.name, file.cause]),
        isMore,
      );
      isMore = true;
    }
  });
  return input;
}

// A button that sends the chosen files to Python.
export function filePicker(name, label, suffixes, { context, send }, attributes) {
  const take = (files, contents, refused, isMore) =>
    send(name, { files, refused, is_more: isMore }, contents);
  const input = fileInput(name, suffixes, context, take, { hidden: true, ...attributes });
  return [button(name, label, () => input.click()), input];
}
