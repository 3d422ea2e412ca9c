// The presenter's files, kept in the visitor's browser. Python works on a copy, and reports each change.

import { inBatches } from "./files.js";

const SHELF = "files";
// Where the visitor is, which is also kept for each tab. Version 1 kept all its files there.
const PLACE = ".place";
const TAB_PREFIX = "boardlab:";

function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("boardlab");
    request.onupgradeneeded = () => request.result.createObjectStore(SHELF, { keyPath: "name" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
}

// `use` makes one request. Its result is given once it is safely on the disk.
async function transact(database, use) {
  const transaction = (await database).transaction(SHELF, "readwrite");
  const request = use(transaction.objectStore(SHELF));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = reject;
  });
}

// Returns the function that stops it. `onTrouble` is called whenever something cannot be kept.
export function keepInBrowser(model, onTrouble) {
  const database = openDatabase();
  const otherTabs = new BroadcastChannel("boardlab");
  const give = (files, isLast) => {
    const entries = Object.fromEntries(files.map(({ name, entry }) => [name, entry]));
    model.send({ action: "restore", entries, is_last: isLast });
  };
  const write = ({ name, entry }) =>
    transact(database, (shelf) => (entry ? shelf.put({ name, entry }) : shelf.delete(name)));

  async function takeFromTab() {
    for (const key of Object.keys(sessionStorage).filter((key) => key.startsWith(TAB_PREFIX))) {
      const name = key.slice(TAB_PREFIX.length);
      await write({ name, entry: JSON.parse(sessionStorage[key]) });
      if (name !== PLACE) sessionStorage.removeItem(key);
    }
  }

  async function restore() {
    await takeFromTab().catch(onTrouble);
    const files = (await transact(database, (shelf) => shelf.getAll()).catch(onTrouble)) ?? [];
    const { mostBytes } = JSON.parse(model.get("_context"));
    const sizeOf = (file) => new Blob([JSON.stringify(file)]).size;
    for (const batch of inBatches(files, sizeOf, mostBytes)) give(batch, false);
    give([], true);
  }

  async function keep({ keep: name, entry }) {
    if (!name) return;
    if (name !== PLACE) otherTabs.postMessage({ name, entry });
    try {
      await write({ name, entry });
      if (name === PLACE) sessionStorage.setItem(TAB_PREFIX + name, JSON.stringify(entry));
    } catch {
      onTrouble();
    }
  }

  const restored = JSON.parse(model.get("_frame")).isRestoring ? restore() : Promise.resolve();
  otherTabs.onmessage = ({ data }) => restored.then(() => give([data], false));
  model.on("msg:custom", keep);
  return () => {
    model.off("msg:custom", keep);
    otherTabs.close();
  };
}
