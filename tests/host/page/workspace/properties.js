import { load } from "js-yaml";
import { setIcon } from "../ui/icons.js";
import { parseHtml, wikilinkHtml } from "./markdown.js";

const HEADER = /^---\n((?:.*\n)*?)---(?:\n|$)/;

/** `properties` is undefined without a header, and null when the header is not a YAML mapping. */
export function splitNote(text) {
  const [header, yaml] = HEADER.exec(text) ?? [""];
  const body = text.slice(header.length);
  if (!yaml?.trim()) return { body };
  try {
    const properties = load(yaml);
    return { body, properties: typeof properties === "object" && !Array.isArray(properties) ? properties : null };
  } catch {
    return { body, properties: null };
  }
}

function iconFor(value) {
  if (Array.isArray(value)) return "list";
  if (/^\d{4}-\d\d-\d\d$/.test(value)) return "calendar";
  return { number: "binary", boolean: "square-check" }[typeof value] ?? "text";
}

function drawValue(el, value) {
  const [, link] = /^\[\[([^[\]]+)\]\]$/.exec(value) ?? [];
  if (typeof value === "string" && link) el.append(parseHtml(wikilinkHtml(link)).firstChild);
  else if (value !== null) el.setText(typeof value === "object" ? JSON.stringify(value) : value);
}

export function drawProperties(parentEl, properties) {
  if (properties === null) return void parentEl.createDiv({ cls: "metadata-error", text: "Invalid properties" });
  const containerEl = parentEl.createDiv("metadata-container");
  containerEl.createDiv({ cls: "metadata-properties-heading", text: "Properties" });
  for (const [key, value] of Object.entries(properties)) {
    const rowEl = containerEl.createDiv({ cls: "metadata-property", attr: { "data-property-key": key } });
    const keyEl = rowEl.createDiv("metadata-property-key");
    setIcon(keyEl, iconFor(value));
    keyEl.appendText(key);
    const valueEl = rowEl.createDiv("metadata-property-value");
    if (Array.isArray(value)) for (const item of value) drawValue(valueEl.createDiv("multi-select-pill"), item);
    else drawValue(valueEl, value);
  }
}
