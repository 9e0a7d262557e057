import { writeGist } from "../../language/gist";
import { setProperties } from "../../markdown/properties";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { normaliseDoi, parseArxiv } from "../../text/identifiers";
import { oneLine } from "../../text/lines";
import { listed } from "../../text/wording";
import { setRecord } from "../../wiki/record";
import { isParticle, parsePerson, splitNames } from "../../wiki/sources/people";
import {
  PROPERTY_FIELDS,
  PROPERTY_OF_FIELD,
  type PropertyField,
  personFrom,
  storedAuthors,
  storedName,
  workProperties,
} from "../../wiki/sources/properties";
import type { Person, Work } from "../../wiki/sources/work";
import type { Operation } from "../../wiki/wiki-draft";
import { titleHash } from "./identity";
import { isKeyable } from "./keys";
import { isGistOurs, withAbstract, withGist } from "./page";

const ET_AL = /^et\.? al\.?$/i;

export type DetailField = PropertyField | "abstract";
export const DETAIL_FIELDS: readonly DetailField[] = [...PROPERTY_FIELDS, "abstract"];

const CONFIRMED: readonly DetailField[] = ["title", "authors", "year", "doi", "arxiv", "pmid", "isbn"];

/** Details as a person types them. Authors and keywords are separated by line breaks or semicolons. */
export type TypedDetails = Partial<Record<DetailField, string>>;

export function detailsOf(work: Work): Record<DetailField, string> {
  const text = (field: DetailField): string => {
    if (field === "authors") return storedAuthors(work).join("\n");
    if (field === "editors") return work.editors.map(storedName).join("\n");
    return field === "keywords" ? work.keywords.join("; ") : String(work[field] ?? "");
  };
  return Object.fromEntries(DETAIL_FIELDS.map((field) => [field, text(field)])) as Record<DetailField, string>;
}

/** Why a typed value cannot be used, or null. An empty one clears the field. */
export function detailFault(field: DetailField, typed: string): string | null {
  const text = typed.trim();
  if (text === "") return null;
  if (field === "year" && !/^[1-9]\d{3}$/.test(text)) return `"${text}" is not a year. Give four digits, such as 2021.`;
  if (field === "date" && !/^\d{4}-(0[1-9]|1[0-2])(-[0-3]\d)?$/.test(text))
    return `"${text}" is not a date such as 2021-03 or 2021-03-31.`;
  if (field === "doi" && !normaliseDoi(text)) return `"${text}" is not a DOI. One looks like 10.5555/silt.4.`;
  if (field === "arxiv" && !parseArxiv(text)) return `"${text}" is not an arXiv id. One looks like 2104.01230.`;
  if (field === "pmid" && !/^\d+$/.test(text)) return `"${text}" is not a PubMed id, which has only digits.`;
  if (field === "url" && !/^https?:\/\/\S+$/i.test(text))
    return `"${text}" is not a web address that starts with https:// or http://.`;
  return null;
}

/** A work with what was typed, and the fields and properties that this changed. It refuses a value that cannot be used. */
export function withTyped(old: Work, typed: TypedDetails): { work: Work; changed: DetailField[]; names: string[] } {
  const before = detailsOf(old);
  const given = DETAIL_FIELDS.filter((field) => typed[field] !== undefined && typed[field] !== before[field]);
  const fault = given.map((field) => detailFault(field, typed[field] ?? "")).find(Boolean);
  if (fault) throw new Refusal(fault);
  const work: Work = {
    ...old,
    ...Object.fromEntries(given.map((field) => [field, valueOf(field, typed[field] ?? "")])),
  };
  if (given.includes("authors")) work.etAl = /\bet\.? al\b/i.test(typed.authors ?? "");
  const after = detailsOf(work);
  const changed = given.filter((field) => after[field] !== before[field]);
  const names = changed.map((field) => (field === "abstract" ? field : PROPERTY_OF_FIELD[field]));
  return { work, changed, names };
}

/** Corrects a work. The fields that change are marked as typed, and nothing that arrives later replaces them. */
export function editDetails(reference: string, typed: TypedDetails): Operation<{ key: string; hasBetterKey: boolean }> {
  return {
    name: "edit",
    async run(draft) {
      const wiki = await draft.wiki();
      const source = wiki.requireSource(reference);
      const { work, changed, names } = withTyped(source.work, typed);

      await draft.edit(source.path, (text) => {
        let edited = setProperties(
          text,
          workProperties({ ...Object.fromEntries(changed.map((field) => [field, work[field]])), etAl: work.etAl }),
        );
        if (changed.includes("abstract")) {
          edited = withAbstract(edited, work.abstract ?? "");
          const gist = isGistOurs(source) ? writeGist({ ...work, prose: "" }) : null;
          if (gist !== null) edited = withGist(edited, gist, wiki.settings);
        }
        const formerTitle =
          changed.includes("title") && source.work.title !== null ? [titleHash(source.work.title)] : [];
        return setRecord(edited, {
          // The services confirmed the details as they were.
          ...(changed.some((field) => CONFIRMED.includes(field)) ? { verified: null } : {}),
          typed: unique([...source.record.typed, ...names]),
          former_titles: unique([...source.record.formerTitles, ...formerTitle]),
        });
      });
      const hasBetterKey = source.record.provisionalKey && isKeyable(work);
      return { subject: `${listed(names)} of ${source.key}`, result: { key: source.key, hasBetterKey } };
    },
  };
}

/** "Family, Given" is one person, but people also paste "Ida Vale, Björn Moor" or a list with "and". */
function peopleIn(line: string): Person[] {
  const parts = line.split(",").map((part) => part.trim().split(" "));
  const areFullNames = parts.length > 1 && parts.every((words) => words.length > 1 && !words.some(isParticle));
  const isList =
    !line.startsWith("{") && (/ (and|&) /.test(line) || (areFullNames && parts.length > 2) || parts.length > 3);
  return isList ? splitNames(line).map(parsePerson) : [personFrom(line)];
}

function valueOf(field: DetailField, typed: string): Work[DetailField] {
  const items = typed.split(/[\n;]/).map(oneLine).filter(Boolean);
  if (field === "authors") return items.filter((item) => !ET_AL.test(item)).flatMap(peopleIn);
  if (field === "editors") return items.flatMap(peopleIn);
  if (field === "keywords") return unique(items);
  const text = field === "abstract" ? typed.trim() : oneLine(typed);
  if (text === "") return null;
  if (field === "year") return Number(text);
  if (field === "doi") return normaliseDoi(text);
  return field === "arxiv" ? (parseArxiv(text)?.id ?? null) : text;
}
