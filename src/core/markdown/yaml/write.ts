import { isMap } from "./read";

const PLAIN = /^[\p{L}][\p{L}\p{N}\p{M} _./()+'’–-]*$/u;
const PLAIN_DATE_OR_DOI = /^(\d{4}-\d\d-\d\d|10\.\d+\/[\w./()-]+)$/;
const READ_AS_SOMETHING_ELSE = /^(true|false|yes|no|on|off|y|n|null)$| $/i;
/** What YAML forbids or treats as a line break, and the "<" of a Templater tag or an HTML comment. */
const TO_ESCAPE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]|<(?=%|!--)/g;

/** A value on one line. Text is quoted unless every YAML reader would take it for that same text. */
export function inlineYaml(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inlineYaml).join(", ")}]`;
  if (isMap(value)) {
    const entries = Object.entries(value).map(([key, inner]) => `${yamlKey(key)}: ${inlineYaml(inner)}`);
    return `{${entries.join(", ")}}`;
  }
  if (typeof value !== "string") return JSON.stringify(value);
  if ((PLAIN.test(value) || PLAIN_DATE_OR_DOI.test(value)) && !READ_AS_SOMETHING_ELSE.test(value)) return value;
  return JSON.stringify(value).replace(TO_ESCAPE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function yamlKey(key: string): string {
  return inlineYaml(key);
}

/** Whole lines for a mapping whose keys stand at `indent`. */
export function yamlLines(values: object, indent = ""): string {
  return Object.entries(values)
    .map(([key, value]) => `${indent}${yamlKey(key)}:${yamlValue(value, indent)}\n`)
    .join("");
}

/** What follows the colon of a key that stands at `indent`. */
export function yamlValue(value: unknown, indent: string): string {
  if (value === null) return "";
  if (isMap(value)) return `\n${yamlLines(value, `${indent}  `)}`.trimEnd();
  if (Array.isArray(value) && value.some(isMap))
    return value.map((item) => `\n${indent}  - ${inlineYaml(item)}`).join("");
  return ` ${inlineYaml(value)}`;
}
