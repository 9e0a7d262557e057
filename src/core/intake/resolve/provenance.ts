import { type YamlMap, asMap, asText, asTexts } from "../../markdown/yaml/read";
import { listed } from "../../text/wording";
import { listedFields } from "./field-names";
import { isServiceName, serviceTitle } from "./look-up";

const ORIGINS = new Map([
  ["pdf", "the PDF"],
  ["web", "the web page"],
  ["latex", "the LaTeX source"],
  ["internal", "your own document"],
  ["zotero", "Zotero"],
]);

/** Where a page's details came from, which were typed and who confirmed them, as short phrases from its record. */
export function provenanceOf(record: YamlMap): string[] {
  const [origin, completers, typed] = [
    asText(record.metadata_from),
    asTexts(record.completed_from),
    asTexts(record.typed),
  ];
  const verified = asMap(record.verified);
  const [by, on] = [asText(verified.by), asText(verified.on)];
  const verifiers = by === null || by === origin ? "" : ` by ${listed(by.split(", ").map(serviceTitle))}`;
  const isService = origin !== null && isServiceName(origin);
  return [
    origin !== null && `details from ${isService ? serviceTitle(origin) : (ORIGINS.get(origin) ?? `the ${origin}`)}`,
    completers.length > 0 && `completed from ${listed(completers.map(serviceTitle))}`,
    typed.length > 0 && `you typed the ${listedFields(typed)}`,
    on === null ? isService && "not verified" : `verified${verifiers} on ${on}`,
  ].filter((phrase) => phrase !== false);
}
