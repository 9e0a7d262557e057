import { targetOf } from "../../../markdown/links";
import { locateHeader, bodyStartOf, readHeader, setProperties } from "../../../markdown/properties";
import { applySplices } from "../../../markdown/splice";
import { type YamlMap, asList, asMap, asText, asTexts, isMap } from "../../../markdown/yaml/read";
import { fold } from "../../../text/fold";
import { withEndingsOf } from "../../../text/lines";
import { readRecord } from "../../../wiki/record";
import { PROPERTY_OF_FIELD, RELATIONS, workProperties } from "../../../wiki/sources/properties";
import type { Source } from "../../../wiki/sources/source";
import { lettersOf } from "../clues";
import type { Merging } from "./merging";
import { areEqual, isBlank, united, withCommentsOf, withEntryOf } from "./yaml";

const DETAILS: readonly string[] = Object.values(PROPERTY_OF_FIELD).filter((name) => name !== "keywords");
const SETS: readonly string[] = ["keywords", "folders", "projects", "tags", "aliases", "cssclasses", "copies"];
const GRADES = ["unread", "skimmed", "parts", "full"];
const READING = ["read", "read_parts", "read_on"];

/** The properties and the record of one side. */
interface Side {
  values: YamlMap;
  record: YamlMap;
}

export function mergeProperties(merging: Merging, keeper: Source | null, other: Source | null): void {
  const [ours, theirs] = [sideOf(merging.text, keeper), sideOf(merging.other, other)];
  const isWork = keeper !== null;
  const axes = isWork ? merging.wiki.settings.axes.map(({ name }) => name) : [];
  const isPlain = (name: string): boolean => [ours, theirs].every(({ values }) => !asList(values[name]).some(isMap));
  const sets = [...SETS, ...RELATIONS];

  for (const [name, value] of Object.entries(theirs.values)) {
    const own = Object.hasOwn(ours.values, name) ? ours.values[name] : undefined;
    if (name === "citekey" || isBlank(value) || areEqual(own, value)) continue;
    if (READING.includes(name) || (axes.includes(name) && isPlain(name))) continue;
    const isLater = (asText(value) ?? "") > (asText(own) ?? "");
    if (isWork && DETAILS.includes(name)) mergeDetail(merging, name, ours, theirs);
    else if (name === "trashed") merging.clashes.push([name, value]);
    else if (isBlank(own)) take(merging, name, value);
    else if (name === "created" || name === "updated") {
      if (isLater === (name === "updated")) take(merging, name, value);
    } else if (name === "starred") {
      if (asText(value) === "true") take(merging, name, value);
    } else if (isPlain(name) && (sets.includes(name) || (Array.isArray(own) && Array.isArray(value)))) {
      const items = united(asTexts(own), asTexts(value), (item) => itemIdentity(merging, item));
      if (items.length > asTexts(own).length) merging.text = setProperties(merging.text, { [name]: items });
    } else merging.clashes.push([name, value]);
  }
  for (const axis of axes.filter(isPlain)) mergeTags(merging, axis, ours, theirs);
  mergeReading(merging, ours.values, theirs.values);
  if (isWork && !merging.areCopies) dropRelationsWithin(merging);
  editHeader(merging, (yaml, theirYaml) => withCommentsOf(yaml, theirYaml, merging.clashes));
}

/** An adopted page gives its details under names of its own, or in its opening lines. */
function sideOf(text: string, source: Source | null): Side {
  const read = Object.entries(source?.isAdopted ? workProperties(source.work) : {}).filter(
    ([, value]) => !isBlank(value),
  );
  const details = read.map(([name, value]) => [name, typeof value === "number" ? String(value) : value] as const);
  return { values: { ...Object.fromEntries(details), ...readHeader(text).values }, record: readRecord(text).values };
}

/** A gap is filled, unless the user cleared it. A value that the user typed beats one that arrived. */
function mergeDetail(merging: Merging, name: string, ours: Side, theirs: Side): void {
  const [own, value] = [ours.values[name], theirs.values[name]];
  const [weTyped, theyTyped] = [ours, theirs].map(({ record }) => asTexts(record.typed).includes(name));
  const isOtherYear = name === "date" && !asText(value)?.startsWith(asText(ours.values.year) ?? "");
  const wins = !weTyped && (theyTyped || (isBlank(own) && !isOtherYear));
  if (wins) take(merging, name, value);
  if (wins && theyTyped) merging.typed.push(name);
  const loser = wins ? own : value;
  const isRespelt = lettersOf(JSON.stringify(own ?? "")) === lettersOf(JSON.stringify(value));
  if (isBlank(loser) || (isRespelt && !merging.areCopies)) return;
  // Copies of one page differ only where somebody changed one of them.
  const [inWords, inRecord] = wins
    ? [merging.overruled, merging.overruledVariants]
    : [merging.clashes, merging.variants];
  (merging.areCopies || (weTyped && theyTyped) ? inWords : inRecord).push([name, loser]);
}

/** Tags are mostly applied by rule and always removed by hand, so a removal on either page stands. */
function mergeTags(merging: Merging, axis: string, ours: Side, theirs: Side): void {
  const slugOf = (value: string): string => merging.wiki.vocabulary.find(axis, value)?.slug ?? value;
  const removed = [ours, theirs].flatMap(({ values, record }) => {
    const present = asTexts(values[axis]).map(slugOf);
    return asTexts(asMap(record.applied)[axis]).filter((slug) => !present.includes(slug));
  });
  const own = asTexts(ours.values[axis]);
  const all = united(own, asTexts(theirs.values[axis]), slugOf);
  const tags = all.filter((value) => !removed.includes(slugOf(value)));
  for (const value of all.filter((each) => !tags.includes(each)))
    merging.warnings.push(`The tag ${slugOf(value)} is left off, because you removed it from one of the pages.`);
  if (!areEqual(own, tags)) merging.text = setProperties(merging.text, { [axis]: tags });
}

/** The higher grade stays, with its own date and parts. */
function mergeReading(merging: Merging, ours: YamlMap, theirs: YamlMap): void {
  const rank = ({ read }: YamlMap): number => GRADES.indexOf(asText(read) ?? "");
  const lead = rank(theirs) - rank(ours);
  const loser = lead > 0 ? ours : theirs;
  const saysMore = rank(loser) === -1 || !isBlank(loser.read_parts) || !isBlank(loser.read_on);
  for (const name of READING.filter((each) => !areEqual(ours[each], theirs[each]))) {
    const wins = lead > 0 || (lead === 0 && isBlank(ours[name]));
    const lost = wins ? ours[name] : theirs[name];
    if (wins && isBlank(theirs[name])) merging.text = setProperties(merging.text, { [name]: null });
    else if (wins) take(merging, name, theirs[name]);
    if (saysMore && !isBlank(lost)) (wins ? merging.overruled : merging.clashes).push([name, lost]);
  }
}

/** A work does not extend or supersede itself. */
function dropRelationsWithin(merging: Merging): void {
  const { wiki, members, keeperPath } = merging;
  const { values } = readHeader(merging.text);
  for (const relation of RELATIONS.filter((name) => !asList(values[name]).some(isMap))) {
    const links = asTexts(values[relation]);
    const outward = links.filter((link) => {
      const work = wiki.sourceNamed(targetOf(link), keeperPath);
      return !work || !members.includes(work.page);
    });
    if (outward.length === links.length) continue;
    merging.text = setProperties(merging.text, { [relation]: outward });
    merging.warnings.push(`A "${relation}" link between the merged works is dropped.`);
  }
}

function itemIdentity({ wiki, keeperPath }: Merging, item: string): string {
  return item.startsWith("[[") && !item.includes("#")
    ? (wiki.links.resolve(targetOf(item), keeperPath) ?? item)
    : fold(item);
}

function take(merging: Merging, name: string, value: unknown): void {
  const own = readHeader(merging.text).values[name];
  // A text or a list that replaces another keeps that one's place among the properties.
  const replaces = !isBlank(own) && !asList(value).some(isMap) && !/^(true|\d+)$/.test(asText(value) ?? "");
  if (replaces || !Object.hasOwn(readHeader(merging.other).values, name)) {
    const plain = typeof value === "string" ? value : asTexts(value);
    merging.text = setProperties(merging.text, { [name]: name === "year" ? Number(plain) || plain : plain });
    return;
  }
  editHeader(merging, (yaml, other) => {
    const edited = withEntryOf(yaml, other, name);
    if (edited === null) merging.clashes.push([name, value]);
    return edited ?? yaml;
  });
}

function editHeader(merging: Merging, change: (yaml: string, other: string) => string): void {
  const yamlOf = (text: string): string => text.slice(locateHeader(text)?.from ?? 0, locateHeader(text)?.to ?? 0);
  const { text } = merging;
  const yaml = change(yamlOf(text), yamlOf(merging.other));
  if (yaml === yamlOf(text)) return;
  const header = locateHeader(text);
  const place = header ?? { from: bodyStartOf(text), to: bodyStartOf(text) };
  merging.text = applySplices(text, [{ ...place, insert: withEndingsOf(text, header ? yaml : `---\n${yaml}---\n`) }]);
}
