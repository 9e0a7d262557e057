import { calloutOf } from "../../evidence/extracts/write";
import { inertLine } from "../../markdown/inert";
import { appendToSection, readSection } from "../../markdown/sections";
import { type YamlMap, asMap, asText } from "../../markdown/yaml/read";
import { nameOf } from "../../text/paths";
import { isCard } from "../../wiki/foreign/evidence";
import type { Page } from "../../wiki/page";
import type { CopyRecord } from "../../wiki/record";
import { readExtracts } from "../../wiki/sources/extracts";
import { PROPERTY_OF_FIELD } from "../../wiki/sources/properties";

/** An id, a locator, the day of the check and perhaps an edition, and then the lines up to a blank one. */
const CARD_EXTRACT =
  /^\*\*([^*\n]+)\*\* — (.+) — checked (\d{4}-\d\d-\d\d)(?:, (.+))?.*((?:\n(?!\*\*[^*\n]+\*\* — ).*\S.*)*)/gm;
const LABEL = /\n(Quote|Restated|Caveat|Rule|Unanchored):/;

/** What a reference library's card says that belongs in the record. */
export function cardRecord(page: Page): YamlMap {
  if (!isCard(page)) return {};
  const { properties } = page;
  const { by, on } = asMap(properties.verified);
  const typed = (asText(asMap(properties.metadata).typed) ?? "")
    .split(/[\s,]+/)
    .filter((name) => Object.hasOwn(PROPERTY_OF_FIELD, name));
  return {
    ...(typed.length > 0 ? { typed } : {}),
    ...(asText(by) && asText(on) ? { verified: { by, on } } : {}),
    ...(asText(properties.file) ? { metadata_from: "internal" } : {}),
  };
}

/** A copy's record, with what its card says of its origin. */
export function withCardCopy({ properties }: Page, path: string, record: CopyRecord): CopyRecord {
  const { path: given, version, from, fetched } = asMap(properties.copy);
  if (!asText(given)?.endsWith(path)) return record;
  return { ...record, version: asText(version), from: asText(from), added: asText(fetched) ?? record.added };
}

/** A copy that a card records and this device lacks. It can be fetched again, and is then known by its hash. */
export function absentCopy(page: Page): { path: string; record: CopyRecord } | null {
  const { path: given, sha256: hash, text } = asMap(page.properties.copy);
  const [path, sha256] = [asText(given) ?? "", asText(hash) ?? ""];
  if (!/^(?:\w[\w .-]*\/)+copy\.\w+$/.test(path) || !/^[a-f\d]{64}$/.test(sha256)) return null;
  const unknown = { original: null, words: null, readable: null, version: null, from: null, added: null };
  const record: CopyRecord = { file: nameOf(path), holds: text === "none" ? "empty" : "full", ...unknown, sha256 };
  return { path, record: withCardCopy(page, path, record) };
}

/** Adds a callout for each extract in a card's form, under the same id. The card's own lines stay. */
export function withCardExtracts(text: string, path: string): { text: string; count: number } {
  const taken = new Set(readExtracts(text).map(({ id }) => id));
  const callouts = [...readSection(text, ["Extracts"]).matchAll(CARD_EXTRACT)].flatMap(
    ([, name = "", within, checked, edition, lines = ""]) => {
      const id = name.replace(/[^a-z\d]+/gi, "-");
      if (taken.has(id)) return [];
      taken.add(id);
      const parts = lines.split(LABEL);
      const all = (label: string): string[] =>
        parts
          .filter((_, index) => index % 2 === 0 && parts[index - 1] === label)
          .map((part) => part.replace(/\s+/g, " ").trim());
      const [restated, caveat, rule, unanchored] = ["Restated", "Caveat", "Rule", "Unanchored"].map((label) =>
        all(label).join(" "),
      );
      const [title, ...own] = calloutOf(
        { quotation: "", within, edition, checked, restated, caveat, rule, unanchored },
        path,
      ).split("\n");
      const quotations = all("Quote").map(
        (words) => `> ${inertLine(words.replace(/^["“]([^"“”]*)["”]$/, "$1").replaceAll("**", ""))}\n>`,
      );
      return [title, ...quotations, ...own, "", `^${id}`].join("\n");
    },
  );
  const count = callouts.length;
  return { text: count === 0 ? text : appendToSection(text, "Extracts", callouts.join("\n\n"), () => false), count };
}
