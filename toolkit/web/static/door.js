// What a visitor sees until the presenter lets them in: why not, and a form for the code and name.

import { fill, h } from "./dom.js";
import { actions, field } from "./forms.js";
import { languageMenu, makeRoot } from "./page.js";
import { firstLanguage } from "./room.js";

const KEPT = "boardlab-class";
const {
  labels: ALL_LABELS,
  languages,
  directions,
} = JSON.parse(document.getElementById("settings").textContent);

// So that a phone comes back as the same pupil. A browser may refuse, and then only a tab does.
function remembered(news) {
  try {
    if (news) localStorage.setItem(KEPT, JSON.stringify(news));
    return JSON.parse(localStorage.getItem(KEPT)) ?? {};
  } catch {
    return {};
  }
}

export function makeDoor(parent, lastLanguage, onKnock) {
  const holder = h("div", { class: "bl-door" });
  const address = new URL(location);
  const { key = "", code = "" } = remembered();
  const given = address.searchParams.get("code") ?? address.searchParams.get("token");
  const known = Object.keys(ALL_LABELS);
  const usual = firstLanguage(document.documentElement.lang, known);
  const lang = known.includes(lastLanguage) ? lastLanguage : usual;
  const knock = { key, code: given ?? code, name: "", lang };
  for (const name of ["code", "token"]) address.searchParams.delete(name);
  history.replaceState(null, "", address);

  function open({ refused, text, needs }) {
    const { lang } = knock;
    const labels = ALL_LABELS[lang];
    // A code from an earlier class is no mistake of the visitor's.
    const isOld = refused === "wrong-code" && knock.code === code && given === null && !knock.name;
    if (isOld || refused === "ended") remembered(Object.assign(knock, { key: "", code: "" }));
    if (isOld) return onKnock();
    const input = (name, more) => h("input", { name, value: knock[name], required: true, ...more });
    const inputs = {
      code: input("code", { autocapitalize: "characters", autocomplete: "off", dir: "ltr" }),
      name: input("name", { autocomplete: "given-name", dir: "auto" }),
    };
    const typed = () => Object.fromEntries(needs.map((name) => [name, inputs[name].value]));
    function onsubmit(event) {
      event.preventDefault();
      Object.assign(knock, typed());
      onKnock();
    }
    // Without a name, nobody joins by choosing a language.
    function speak(_, chosen) {
      Object.assign(knock, chosen, { name: "" });
      onKnock();
    }
    const kind = refused.startsWith("ask-") || refused === "ended" ? "info" : "problem";
    const root = makeRoot({ lang, direction: directions[lang] });
    const form = h(
      "form",
      { class: "bl-form", onsubmit },
      h("h1", {}, "Boardlab"),
      h("p", { class: `bl-notice bl-${kind}`, role: "alert" }, text),
      needs.map((name) => field(labels[name], inputs[name])),
      actions(
        labels[needs.length ? "join" : "try-again"],
        needs.length > 0 && languageMenu({ lang, languages, labels }, speak),
      ),
    );
    parent.append(fill(holder, fill(root, form)));
    document.documentElement.lang = lang;
    (needs.map((name) => inputs[name]).find((each) => !each.value) ?? inputs[needs[0]])?.focus();
  }

  // Gives the language that the visitor chose here, if they were asked anything.
  function close(key) {
    const lang = holder.isConnected ? knock.lang : null;
    holder.remove();
    Object.assign(knock, { key: key ?? "", name: "" });
    remembered({ key: knock.key, code: knock.code });
    return lang;
  }

  return { open, close, knock: () => knock };
}
