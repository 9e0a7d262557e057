import { type PropertyChanges, bodyStartOf, readHeader, setProperties } from "../../../markdown/properties";
import { structureOf } from "../../../markdown/structure";
import { asText, asTexts } from "../../../markdown/yaml/read";
import { Refusal } from "../../../refusal";
import { shortHash } from "../../../text/hash";
import { roleOf } from "../../../wiki/roles";
import type { Wiki } from "../../../wiki/wiki";
import { plainWords } from "./works";

const CHECKSUM = /^litwiki_copy: "?(\w+)"?\n/m;
/** They mean something only in the vault. */
const VAULT_PROPERTIES = ["type", "tags", "aliases", "cssclasses", "created", "updated", "sources", "volatility"];

/** A manuscript keeps its own header. A page of the wiki's making gets one with its title alone. */
export function withHeader(wiki: Wiki, path: string, original: string, converted: string): string {
  const { values, problem } = readHeader(original);
  if (problem)
    throw new Refusal(`The properties of ${path} cannot be read at line ${problem.line}: ${problem.message}.`);
  const page = wiki.pages.get(path);
  const isOurs =
    page !== undefined && (roleOf(wiki, page) !== "note" || page.blocks.length > 0 || values.type === "output");
  const [first, ...others] = structureOf(converted).headings;
  const isTitle =
    first?.from === 0 && first.level === 1 && others.every(({ level }) => level > 1) && (isOurs || !values.title);
  const title = isTitle ? first.text : isOurs ? plainWords(asText(values.title) ?? "") : undefined;
  const body = isTitle ? converted.slice(first.to).replace(/^\n+/, "") : converted;
  const dropped = Object.keys(values).filter(
    (name) =>
      VAULT_PROPERTIES.includes(name) ||
      (isOurs && !/^(?:author|lang|csl|nocite|bibliography|subtitle)$/.test(name)) ||
      asTexts(values[name]).some((value) => /^\[\[.*\]\]$/.test(value)),
  );
  const changes: PropertyChanges = {
    ...Object.fromEntries(dropped.map((name) => [name, null])),
    ...(title !== undefined && { title }),
  };
  const header = setProperties(original.slice(0, bodyStartOf(original)), changes);
  return `${header}\n${body}\n`;
}

/** `keepsOwn` leaves the bibliographies that the manuscript names, for the keys that the wiki lacks. */
export function withBibliography(text: string, name: string, heading: string, keepsOwn: boolean): string {
  const { values } = readHeader(text);
  const own = keepsOwn ? asTexts(values.bibliography) : [];
  const last = structureOf(text).headings.at(-1);
  const hasPlace =
    "reference-section-title" in values || text.includes("#refs") || (last && text.slice(last.to).trim() === "");
  return setProperties(text, {
    bibliography: own.length > 0 ? [...own, name] : name,
    ...(!hasPlace && { "reference-section-title": heading }),
  });
}

/** The checksum shows later that nobody has edited the copy. */
export function signed(text: string): string {
  const marked = setProperties(text, { litwiki_copy: "x" });
  return marked.replace(CHECKSUM, `litwiki_copy: "${shortHash(marked.replace(CHECKSUM, ""))}"\n`);
}

export function isAsWritten(text: string): boolean {
  return CHECKSUM.exec(text)?.[1] === shortHash(text.replace(CHECKSUM, ""));
}
