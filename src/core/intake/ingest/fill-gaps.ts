import { writeGist } from "../../language/gist";
import { setProperties } from "../../markdown/properties";
import { asList } from "../../markdown/yaml/read";
import { isAbstractBare, isGistOurs, withAbstract, withGist, withReferences } from "../../papers/sources/page";
import { fold } from "../../text/fold";
import type { Settings } from "../../wiki/settings/settings";
import { PROPERTY_FIELDS, PROPERTY_OF_FIELD, workProperties } from "../../wiki/sources/properties";
import { locateReferences } from "../../wiki/sources/references";
import type { Source } from "../../wiki/sources/source";
import type { Work } from "../../wiki/sources/work";
import { joinVersions } from "./published";

/**
 * Adds what a second arrival knows and the page lacks. It replaces only a preprint's details, by the published ones.
 * `isGuess` marks details that were read from the layout of a PDF.
 */
export function fillGaps(
  text: string,
  source: Source,
  arrival: { work: Work; prose: string; isGuess?: boolean },
  settings: Settings,
): { text: string; filled: string[] } {
  const { work, prose } = arrival;
  const { typed } = source.record;
  const joined = joinVersions(text, source, work, arrival.isGuess);
  const isOtherYear = source.work.year !== null && source.work.year !== work.year;
  const closed = [...typed, ...joined.settled, ...(isOtherYear ? ["date"] : [])];
  const gaps = PROPERTY_FIELDS.filter((field) => {
    const name = PROPERTY_OF_FIELD[field];
    return (
      !closed.includes(name) && asList(source.page.properties[name]).length === 0 && asList(work[field]).length > 0
    );
  });
  const filled: string[] = [...joined.taken, ...gaps.map((field) => PROPERTY_OF_FIELD[field])];
  let edited = setProperties(
    joined.text,
    workProperties(Object.fromEntries(gaps.map((field) => [field, work[field]]))),
  );

  const hasBetterAbstract =
    work.abstract !== null &&
    !typed.includes("abstract") &&
    isAbstractBare(text) &&
    continues(work.abstract, source.page.abstract);
  if (hasBetterAbstract) {
    edited = withAbstract(edited, work.abstract ?? "");
    filled.push("abstract");
  }
  const wantsGist = source.page.gist === "" || (hasBetterAbstract && isGistOurs(source));
  const gist = wantsGist ? writeGist({ title: work.title, abstract: work.abstract, prose }) : null;
  if (gist !== null) {
    edited = withGist(edited, gist, settings);
    filled.push("gist");
  }
  if (work.references.length > 0 && !locateReferences(edited)) {
    edited = withReferences(edited, work.references);
    filled.push("references");
  }
  return { text: edited, filled };
}

/** Whether the page's abstract is empty, or the start of this one. */
function continues(abstract: string, present: string): boolean {
  const start = fold(present.replace(/(…|\.\.\.)$/, "").trim());
  return (
    abstract.length > present.length &&
    fold(abstract).startsWith(start) &&
    (present === "" || !/[^.][.!?。]$/.test(present))
  );
}
