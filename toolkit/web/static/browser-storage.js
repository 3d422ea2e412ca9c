// A visitor's files, kept in their browser. Python works on a copy, and reports each change.

import { inBatches } from "./files.js";

const SHELF = "files";
// Where the visitor is, which is also kept for each tab. Version 1 kept all its files there.
const PLACE = ".place";
const TAB_PREFIX = "boardlab:";
const BATCH_CHARACTERS = 500_000;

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

// `onTrouble` is called whenever something cannot be kept, and `onNews` with what other tabs keep.
export async function openStorage(onTrouble, onNews) {
  const database = openDatabase();
  const otherTabs = new BroadcastChannel("boardlab");
  const held = new Map(); // all of it, so that a visit can go on even if the browser refuses
  const hold = ({ name, entry }) => (entry ? held.set(name, entry) : held.delete(name));
  const write = ({ name, entry }) =>
    transact(database, (shelf) => (entry ? shelf.put({ name, entry }) : shelf.delete(name)));

  async function takeFromTab() {
    for (const key of Object.keys(sessionStorage).filter((key) => key.startsWith(TAB_PREFIX))) {
      const name = key.slice(TAB_PREFIX.length);
      await write({ name, entry: JSON.parse(sessionStorage[key]) });
      if (name !== PLACE) sessionStorage.removeItem(key);
    }
  }

  async function keep(name, entry) {
    hold({ name, entry });
    if (name !== PLACE) otherTabs.postMessage({ name, entry });
    try {
      await write({ name, entry });
      if (name === PLACE) sessionStorage.setItem(TAB_PREFIX + name, JSON.stringify(entry));
    } catch {
      onTrouble();
    }
  }

  // As messages for Python, each of a size that it takes.
  function messages() {
    const batches = inBatches(held, (file) => JSON.stringify(file).length, BATCH_CHARACTERS);
    return [...batches].map((batch) => ({ entries: Object.fromEntries(batch) }));
  }

  function lastPlace() {
    try {
      return JSON.parse(held.get(PLACE).text);
    } catch {
      return {};
    }
  }

  await takeFromTab().catch(onTrouble);
  (await transact(database, (shelf) => shelf.getAll()).catch(onTrouble))?.forEach(hold);
  otherTabs.onmessage = ({ data }) => {
    hold(data);
    onNews({ entries: { [data.name]: data.entry } });
  };
  return { keep, messages, lastPlace, hasWork: () => held.size > held.has(PLACE) };
}
