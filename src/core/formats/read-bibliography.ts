import { Refusal } from "../refusal";
import type { Gradual } from "../task";
import type { Bibliography } from "./bibliography";
import { looksLikeBibtex, readBibtex } from "./bibtex";
import { readCsl } from "./csl";
import { LIGHTKONE_FORMAT, checkedLightkone, readLightkone } from "./lightkone";
import { ANNOTATIONS_FORMAT } from "./lightkone/annotations";
import { readNbib } from "./nbib";
import { isObject, parseJson } from "./records/json";
import { isPreamble } from "./records/tagged";
import { readRis } from "./ris";

export type Recognised = Bibliography & { format: string };

/** Sound JSON that holds something other than references. */
export class OtherJson extends Refusal {}

/** "[Skip to content](…)" and "{{date}}" start notes, not JSON. */
const JSON_START = /^[^\S\n]{0,8}(?:\[\s*\{\s*["}]|\{\s*")/m;

/**
 * Recognises a bibliography by its content, which has LF line endings. Null for any other text. JSON that is none, or
 * is broken beyond salvage, is refused.
 */
export function* readBibliography(written: string): Gradual<Recognised | null> {
  const text = withoutFence(written);
  return (
    (yield* readJson(text)) ??
    named("RIS", yield* readRis(text)) ??
    named("PubMed", yield* readNbib(text)) ??
    named("BibTeX", looksLikeBibtex(text) ? yield* readBibtex(text) : null)
  );
}

/** A file that is one code block and nothing else was pasted from a chat or a web page. Its lines keep their numbers. */
function withoutFence(text: string): string {
  if (!/^\s*```/.test(text)) return text;
  const parts = text.split(/^```\w* *$/m);
  return parts.length === 3 && `${parts[0]}${parts[2]}`.trim() === "" ? parts.join("") : text;
}

function named(format: string, bibliography: Bibliography | null): Recognised | null {
  return bibliography && { ...bibliography, format };
}

function* readJson(text: string): Gradual<Recognised | null> {
  const isEmptyOrPlain = /^\s*[[{]/.test(text) && !JSON_START.test(text) && parseJson(text) !== undefined;
  const start = isEmptyOrPlain ? 0 : JSON_START.exec(text)?.index;
  if (start === undefined) return null;
  const above = text.slice(0, start);
  const offset = start + text.slice(start).search(/[[{]/);
  if (!isPreamble(above)) return null;
  const whole = parseJson(text.slice(offset));
  // Under other text, only sound JSON that runs to the end is more than a quotation.
  const standsAlone = above.trim() === "";
  if (!standsAlone && whole === undefined) return null;

  const claimsLightkone = isObject(whole)
    ? whole.format === LIGHTKONE_FORMAT || "papers" in whole
    : whole === undefined && text.slice(offset, offset + 200).includes(`"${LIGHTKONE_FORMAT}"`);
  if (claimsLightkone) return named("lightkone", readLightkone(checkedLightkone(whole)));
  if (isObject(whole) && whole.format === ANNOTATIONS_FORMAT)
    throw new Refusal("These are lightkone's highlights of one paper. Import its library.json, and they come along.");
  const csl = named("CSL-JSON", yield* readCsl(text, offset, whole));
  if (csl || !standsAlone) return csl;
  if (whole === undefined)
    throw new Refusal(
      "This is not valid JSON, and no record in it can be read. It may have been cut short: export it again.",
    );
  throw new OtherJson(
    "This JSON is neither CSL-JSON nor a lightkone library. Export the references as CSL-JSON, BibTeX or RIS.",
  );
}
