// Drawing. Everything from users and the service goes in as text nodes, never as markup.

import { arrange, DONTCARE, slotsOf } from "./dialogue.js";

export const $ = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

export function say(id, text) {
  $(id).textContent = text;
  $(id).hidden = !text;
}

export const entryOf = (result, id) => (result && Object.hasOwn(result.state, id) ? result.state[id] : undefined);

function shown(entry) {
  if (entry.status === "dontcare") return "no preference";
  return entry.candidates ? entry.candidates.join(" or ") : String(entry.value);
}

const chip = (kind, text) => element("li", `chip ${kind}`, text);
const chips = (items) => (items.length ? [element("ul", "chips", ...items)] : []);

function correction([id, value]) {
  if (value === null) return chip("corrected", `you cleared ${id}`);
  return chip("corrected", `you set ${id} = ${value === DONTCARE ? "no preference" : value}`);
}

function outcome(result, corrected) {
  // A correction is applied with the next turn, but it has been shown already.
  const own = ({ slot }) =>
    entryOf(result, slot) ? entryOf(result, slot).source === "model" : corrected.get(slot) !== null;
  return [
    ...result.changes.filter(own).map(({ slot, op }) =>
      chip("change", op === "clear" ? `${slot} cleared` : `${slot} = ${shown(entryOf(result, slot))}`)),
    ...result.rejected.map(({ slot, text, reason }) =>
      chip("rejected", `${slot}: ${text === null ? "change" : `“${text}”`} rejected, ${reason}`)),
  ];
}

export function drawDialogue(steps, schema, results) {
  const { turns, fixes } = arrange(steps, schema);
  const nodes = chips([...fixes[0]].map(correction));
  turns.forEach((turn, index) => {
    if (turn.system) nodes.push(element("p", "said system", turn.system));
    nodes.push(element("p", "said user", turn.user));
    if (results) nodes.push(...chips(outcome(results[index], fixes[index])));
    nodes.push(...chips([...fixes[index + 1]].map(correction)));
  });
  if (!nodes.length) nodes.push(element("p", "hint", "Play both sides of a dialogue, and watch the slots fill. Nothing is stored."));
  $("log").replaceChildren(...nodes);
  $("log").scrollTop = $("log").scrollHeight;
}

function confidence(entry) {
  if (entry?.source !== "model") return element("span", "confidence", entry ? "set by you" : "");
  const share = `${Math.round(entry.confidence * 100)}%`, gauge = element("span", "gauge");
  gauge.style.setProperty("--share", share);
  return Object.assign(element("span", "confidence", share, gauge), { title: "The model's confidence" });
}

function value(entry, needed) {
  if (!entry) return element("div", `value empty${needed ? " needed" : ""}`, needed ? "missing" : "empty");
  const heard = entry.text !== null && entry.text !== shown(entry) ? [" ", element("span", "heard", `“${entry.text}”`)] : [];
  return element("div", `value${needed ? " needed" : ""}`, shown(entry), ...heard);
}

export function drawState(schema, result, correct) {
  const focused = document.activeElement.closest("#state li")?.dataset.slot;
  const changed = new Set(result?.changes.map(({ slot }) => slot)), missing = result?.missing ?? [];
  const rows = [...slotsOf(schema)].map(([id, slot]) => {
    const entry = entryOf(result, id), button = element("button", "", "Edit");
    button.setAttribute("aria-label", `Edit ${id}`);
    button.addEventListener("click", () => correct(id, slot, entry));
    const text = element("div", "", element("div", "slot", id), value(entry, missing.includes(id)));
    const row = element("li", changed.has(id) ? "changed" : "", text, confidence(entry), button);
    row.dataset.slot = id;
    return row;
  });
  $("state").replaceChildren(...rows);
  if (focused !== undefined) focusSlot(focused);
  $("missing").className = missing.length ? "some" : "";
  say("missing", !result ? "" : missing.length ? `Missing: ${missing.join(", ")}` : "No required slot is missing.");
}

export function focusSlot(id) {
  [...$("state").children].find((row) => row.dataset.slot === id)?.querySelector("button").focus();
}
