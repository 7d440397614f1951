// The schema editor: line numbers, errors on their lines, and registered schemas as YAML.

import { $, element } from "./view.js";

export function drawLines(wrong = []) {
  const lines = $("schema").value.split("\n"), drawn = document.createDocumentFragment();
  const marked = new Set(wrong.map((number) => Math.min(number, lines.length)));
  lines.forEach((line, index) => drawn.append(element("div", marked.has(index + 1) ? "wrong" : "", line)));
  $("lines").replaceChildren(drawn);
}

export function report(text, wrong) {
  $("schema-note").textContent = text;
  $("schema-note").className = wrong ? "error" : "";
  $("schema").setAttribute("aria-invalid", String(wrong));
  drawLines(wrong ? [...text.matchAll(/(?:^|\(|at )line (\d+)/g)].map((match) => Number(match[1])) : []);
}

function scalar(value) {
  const text = String(value);
  if (/^\w([\w '-]*\w)?$/.test(text) && text !== "null") return text;
  // YAML takes JSON's strings, except that these characters must be escaped too.
  const escaped = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped);
}

function yamlLines(mapping) {
  return Object.entries(mapping).flatMap(([name, value]) => {
    const key = scalar(name);
    if (typeof value !== "object") return [`${key}: ${scalar(value)}`];
    if (!Array.isArray(value)) return [`${key}:`, ...yamlLines(value).map((line) => `  ${line}`)];
    if (typeof value[0] !== "object") return [`${key}: [${value.map(scalar).join(", ")}]`];
    return [`${key}:`, ...value.flatMap((item) => yamlLines(item).map((line, n) => (n ? "    " : "  - ") + line))];
  });
}

export const toYaml = (schema) => `${yamlLines(schema).join("\n")}\n`;
