import { highestNumber } from "../../../evidence/extracts/write";
import { targetOf, wikilink } from "../../../markdown/links";
import { setProperties, readHeader } from "../../../markdown/properties";
import { type YamlMap, asList, asMap, asText, asTexts, editableTexts, readYaml } from "../../../markdown/yaml/read";
import { yamlLines } from "../../../markdown/yaml/write";
import { titleHash } from "../../../papers/sources/identity";
import { unique } from "../../../text/collections";
import { nameOf, stemOf } from "../../../text/paths";
import { readRecord, setRecord } from "../../../wiki/record";
import { type Source, identifiersOf } from "../../../wiki/sources/source";
import { type Merging, keeperOf } from "./merging";
import { type Clash, areEqual, united, withValuesOf } from "./yaml";

/** Entries that describe one page's own key, gist or details, or that have a rule below. */
const NOT_UNITED = [
  "citekey",
  "adopted",
  "provisional_key",
  "gist",
  "compiled",
  "written_by",
  "typed",
  "metadata_from",
  "imports",
  "last_extract",
  "former_extracts",
];

/** Unites the bookkeeping, known or not, and adds what lets the other work be found and recognised again. */
export function mergeRecord(merging: Merging, keeper: Source | null, other: Source | null): void {
  const [ours, theirs] = [readRecord(merging.text).values, readRecord(merging.other).values];
  const plain = Object.fromEntries(Object.entries(theirs).filter(([name]) => !NOT_UNITED.includes(name)));
  const all = readYaml(withValuesOf(yamlLines(ours), plain, keeper ? merging.variants : merging.clashes)).values;
  if (ours.last_extract ?? theirs.last_extract)
    all.last_extract = `e${Math.max(highestNumber(merging.text), highestNumber(merging.other))}`;
  const entries = { ...all, ...(keeper && other ? workEntries(merging, all, theirs, keeper, other) : {}) };
  const changed = Object.entries(entries).filter(([name, value]) => !areEqual(value, ours[name]));
  if (changed.length > 0) merging.text = setRecord(merging.text, Object.fromEntries(changed));
}

/** The files stay where they are. Their links must say where that is, since their folder bears another key. */
export function claimCopies(merging: Merging, other: Source): void {
  const copies = merging.wiki.copiesOf(other);
  if (copies.length === 0 || merging.areCopies) return;
  const isRecorded = (link: string): boolean =>
    copies.some(({ file }) => [file, stemOf(file)].includes(nameOf(targetOf(link))));
  const unrecorded = editableTexts(readHeader(merging.other).values, "copies").filter((link) => !isRecorded(link));
  const links = copies.map(({ path }) => wikilink(merging.keeperPath, path));
  merging.other = setProperties(merging.other, { copies: [...links, ...unrecorded] });
}

function workEntries(merging: Merging, all: YamlMap, theirs: YamlMap, keeper: Source, other: Source): YamlMap {
  const work = (keeperOf(merging) ?? keeper).work;
  const extended = (name: string, added: readonly string[], without: readonly string[]): string[] =>
    unique([...asTexts(all[name]), ...added]).filter((value) => !without.includes(value));
  const hashes = (...titles: (string | null)[]): string[] => titles.flatMap((title) => (title ? titleHash(title) : []));
  const formerKeys = extended("former_keys", [other.key], [keeper.key]);
  const origin = (entry: unknown): string => JSON.stringify([asMap(entry).from, asMap(entry).id]);
  const file = (entry: unknown): string => JSON.stringify([asMap(entry).file, asMap(entry).sha256]);
  const variant = (key: string, values: readonly Clash[]): YamlMap[] =>
    values.length > 0 ? [{ key, ...Object.fromEntries(values.map(([name, value]) => [name, value])) }] : [];
  const variants = [...variant(keeper.key, merging.overruledVariants), ...variant(other.key, merging.variants)];
  return {
    metadata_from: asText(all.metadata_from) ?? asText(theirs.metadata_from),
    typed: extended("typed", merging.areCopies ? other.record.typed : merging.typed, []),
    former_keys: formerKeys,
    former_titles: extended("former_titles", hashes(keeper.work.title, other.work.title), hashes(work.title)),
    other_ids: extended("other_ids", [keeper.work, other.work].flatMap(identifiersOf), identifiersOf(work)),
    distinct: extended("distinct", [], [keeper.key, ...formerKeys]),
    imports: united(asList(all.imports), asList(theirs.imports), origin),
    copies: united([], asList(all.copies), file),
    variants: united(asList(all.variants), variants),
  };
}
