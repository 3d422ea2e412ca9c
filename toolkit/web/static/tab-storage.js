// The presenter's work, kept in the visitor's tab. That storage outlasts a reload, but no other
// tab can read it, so the next person at a shared computer starts afresh.

const KEPT_PREFIX = "boardlab:";

function keptEntries() {
  try {
    const keys = Object.keys(sessionStorage).filter((key) => key.startsWith(KEPT_PREFIX));
    return keys.map((key) => [key.slice(KEPT_PREFIX.length), JSON.parse(sessionStorage[key])]);
  } catch {
    return []; // the browser's settings may forbid all storage
  }
}

export function restoreFromTab(send) {
  const entries = keptEntries();
  if (entries.length > 0) send("restore", { entries: Object.fromEntries(entries) });
}

// Returns the function that stops it. `onTrouble` is called once at most.
export function keepInTab(model, onTrouble) {
  let hasWarned = false;
  function keep({ keep: name, entry }) {
    if (!name) return;
    try {
      if (entry) sessionStorage.setItem(KEPT_PREFIX + name, JSON.stringify(entry));
      else sessionStorage.removeItem(KEPT_PREFIX + name);
    } catch {
      if (!hasWarned) onTrouble();
      hasWarned = true;
    }
  }
  model.on("msg:custom", keep);
  return () => model.off("msg:custom", keep);
}
