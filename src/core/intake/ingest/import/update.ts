import type { Entry } from "../../../formats/bibliography";
import { writeGist } from "../../../language/gist";
import { inertParagraphs } from "../../../markdown/inert";
import { type PropertyChanges, setProperties } from "../../../markdown/properties";
import { appendToSection, findSection, readSection } from "../../../markdown/sections";
import { applySplices } from "../../../markdown/splice";
import { isAbstractBare, isGistOurs, withAbstract, withGist } from "../../../papers/sources/page";
import { oneLine, withEndingsOf } from "../../../text/lines";
import { plainText } from "../../../wiki/page";
import { setRecord } from "../../../wiki/record";
import type { Settings } from "../../../wiki/settings/settings";
import { workProperties } from "../../../wiki/sources/properties";
import type { Source } from "../../../wiki/sources/source";
import { removalOf } from "../../../wiki/standing/removal";
import { joinVersions, withOtherDoi } from "../published";
import { BIBTEX_PREFIX, type Base, bibtexName, entryValues, sourceValues, valueHash } from "./base";
import { type Removals, mergeThreeWays } from "./three-way";

export interface Update {
  text: string;
  /** The names of what was brought in, of what was emptied, and of what changed on both sides and was left as it is here. */
  brought: string[];
  removed: string[];
  overruled: string[];
}

/** The properties that an entry gives its page. */
export function entryProperties({ work, folders, starred, trashed }: Entry): PropertyChanges {
  return { ...workProperties(work), folders, starred: starred || null, trashed };
}

/** Brings what changed in an entry into its page. `earlier` is null when the entry arrives for the first time. */
export function updatePage(
  text: string,
  source: Source,
  entry: Entry,
  earlier: { base: Base; removals: Removals } | null,
  settings: Settings,
  agent?: string,
): Update {
  const base = earlier?.base ?? null;
  const ours = sourceValues(source);
  // After the first time, the base says what changed.
  const joined = earlier ? { text, taken: [], settled: [] } : joinVersions(text, source, entry.work);
  const locked = [
    ...joined.settled,
    ...source.record.typed,
    // A property that is there in a shape we do not read is still the user's.
    ...Object.keys(ours).filter((name) => ours[name]?.length === 0 && (source.page.properties[name] ?? null) !== null),
    ...(isAbstractBare(text) ? [] : ["abstract"]),
    // Another library's trash says nothing about a work that was here before it.
    ...(base && !removalOf(source) ? [] : ["trashed"]),
  ];
  const theirs = entryValues(entry);
  const { taken, sets, overruled } = mergeThreeWays(ours, theirs, base, locked, earlier?.removals ?? "none");
  const isRemoved = (name: string): boolean => (theirs[name] ?? []).length === 0;
  const changed = [...joined.taken, ...taken, ...Object.keys(sets)];
  const properties = Object.entries(entryProperties(entry)).filter(([name]) => taken.includes(name));
  let edited = setProperties(joined.text, { ...Object.fromEntries(properties), ...sets });
  if (earlier) edited = withOtherDoi(edited, source, entry.work);

  if (taken.some((name) => name.startsWith(BIBTEX_PREFIX))) {
    const isTaken = ([field]: [string, string]): boolean => taken.includes(bibtexName(field));
    const kept = Object.entries(source.record.bibtex).filter((field) => !isTaken(field));
    edited = setRecord(edited, {
      bibtex: Object.fromEntries([...kept, ...Object.entries(entry.fields).filter(isTaken)]),
    });
  }
  if (taken.includes("abstract")) {
    edited = withAbstract(edited, entry.work.abstract ?? "");
    const gist = isGistOurs(source) ? writeGist({ ...entry.work, prose: "" }) : null;
    if (gist !== null) edited = withGist(edited, gist, settings);
  }
  const noted = withNotes(edited, entry.notes, base?.notes ?? [], agent);
  const names = (list: string[]): string[] => list.map((name) => name.replace(BIBTEX_PREFIX, ""));
  return {
    text: noted,
    brought: names([...changed.filter((name) => !isRemoved(name)), ...(noted === edited ? [] : ["notes"])]),
    removed: names(changed.filter(isRemoved)),
    overruled: names(overruled),
  };
}

export function renderNotes(notes: readonly string[], agent?: string): string {
  const signed = notes.map((note) => (agent ? `The agent ${agent} imported: ${oneLine(note)}` : note));
  return signed.map(inertParagraphs).join("\n\n");
}

/** Adds to the end of a section, and leaves what is in it as it stands. */
export function withAddition(text: string, heading: "Notes" | "Extracts", addition: string): string {
  if (addition === "") return text;
  return appendToSection(text, heading, addition, (other) => heading === "Notes" && other === "Extracts");
}

/** A note that was reworded elsewhere replaces its earlier wording while that stands untouched. No other is removed. */
function withNotes(text: string, notes: readonly string[], brought: readonly string[], agent?: string): string {
  const present = readSection(text, ["Notes"]);
  const wording = plainText(present).replace(/\s+/g, "");
  const fresh = notes.filter(
    (note) => !brought.includes(valueHash(note)) && !wording.includes(note.replace(/\s+/g, "")),
  );
  const current = notes.map(valueHash);
  const isOutdated = (paragraph: string): boolean => {
    const print = valueHash(plainText(paragraph));
    return brought.includes(print) && !current.includes(print) && inertParagraphs(plainText(paragraph)) === paragraph;
  };
  const section = findSection(text, ["Notes"]);
  const lines = section ? [...text.slice(section.from, section.to).matchAll(/[^\r\n]+/g)] : [];
  const rewordings = lines
    .filter(([line]) => isOutdated(line))
    .slice(0, agent ? 0 : fresh.length)
    .map(({ 0: line, index }, at) => {
      const from = (section?.from ?? 0) + index;
      return { from, to: from + line.length, insert: withEndingsOf(text, inertParagraphs(fresh[at] ?? "")) };
    });
  return withAddition(applySplices(text, rewordings), "Notes", renderNotes(fresh.slice(rewordings.length), agent));
}
