import { type DetailField, detailsOf } from "../../papers/sources/details";
import { foldedWords } from "../../text/fold";
import { PROPERTY_OF_FIELD } from "../../wiki/sources/properties";
import type { Source } from "../../wiki/sources/source";
import type { Work } from "../../wiki/sources/work";
import { sourceValues, valueHash } from "../ingest/import/base";
import { isNameOf } from "../resolve/titles";

export interface Difference {
  /** The property's name. */
  field: string;
  page: string;
  service: string;
  /** Whether the page takes the service's value. */
  taken: boolean;
}

/** Identifiers are not among them: they are what was asked about. */
const COMPARED = [
  "entryType",
  "title",
  "authors",
  "editors",
  "year",
  "venue",
  "volume",
  "issue",
  "pages",
  "publisher",
] as const;
type ComparedField = (typeof COMPARED)[number];

const COPY_ORIGINS = /^(pdf|clip|web|latex|collection)$/;

export function wasReadFromCopy({ record }: Source): boolean {
  return COPY_ORIGINS.test(record.metadataFrom ?? "");
}

/** The page's details, less a title that is only the name of its file. `read` is what its copy reads. */
export function ownWork({ work, record }: Source, read: Work | null): Work {
  const isNamed = read?.title === null && record.copies.some(({ from }) => isNameOf(from ?? "", work.title));
  return isNamed && !record.typed.includes("title") ? { ...work, title: null } : work;
}

/**
 * Where a page and a service's record disagree. A value is replaced only when it is provably as it arrived: the same
 * as its copy reads, or as an import brought it. `read` is what the copy reads.
 */
export function differencesOf(source: Source, found: Work, read: Work | null): [ComparedField, Difference][] {
  const [ours, theirs, copy] = [detailsOf(source.work), detailsOf(found), read && detailsOf(read)];
  const values = sourceValues(source);
  const isAsArrived = (field: ComparedField, name: string): boolean => {
    const hashes = (values[name] ?? []).map(valueHash).join();
    const isFileName = field === "title" && ownWork(source, read).title === null;
    return (
      copy?.[field] === ours[field] ||
      isFileName ||
      source.record.imports.some(({ base }) => base[name]?.join() === hashes)
    );
  };
  return COMPARED.flatMap((field): [ComparedField, Difference][] => {
    const name = PROPERTY_OF_FIELD[field];
    const isTyped = source.record.typed.includes(name);
    if (ours[field] === "" || theirs[field] === "" || theirs[field].includes("\ufffd") || isSame(field, ours, theirs))
      return [];
    const taken = !isTyped && !source.isAdopted && isAsArrived(field, name) && !isPoorer(field, source.work, found);
    return [[field, { field: name, page: shown(ours[field]), service: shown(theirs[field]), taken }]];
  });
}

function isSame(field: DetailField, ours: Record<DetailField, string>, theirs: Record<DetailField, string>): boolean {
  return foldedWords(ours[field]).join("") === foldedWords(theirs[field]).join("");
}

/** A service may drop a subtitle or some of the people, or give initials for the names that the page spells out. */
function isPoorer(field: ComparedField, ours: Work, theirs: Work): boolean {
  if (field === "title") return ours.title?.toLowerCase().startsWith(`${theirs.title?.toLowerCase()}:`) ?? false;
  if ((field === "authors" || field === "editors") && theirs[field].length < ours[field].length) return true;
  if (field !== "authors" || ours.etAl) return false;
  const families = ({ authors }: Work): string => authors.map(({ family }) => foldedWords(family).join("")).join();
  const letters = ({ authors }: Work): number => authors.flatMap(({ given }) => foldedWords(given)).join("").length;
  return theirs.etAl || (families(ours) === families(theirs) && letters(theirs) < letters(ours));
}

function shown(value: string): string {
  return value.replace(/\n/g, "; ");
}
