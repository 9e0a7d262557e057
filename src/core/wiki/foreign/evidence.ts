import { asTexts } from "../../markdown/yaml/read";
import { memoised, unique } from "../../text/collections";
import { isPdfPath, stemOf } from "../../text/paths";
import { type Page, targetsOf } from "../page";
import { foreignWork, givenKey, inProperties, valuesOf } from "./details";
import { plainLabel } from "./stated";

/** How surely a note, taken alone, is about one work. What its folder and its neighbours say is weighed elsewhere. */
interface Evidence {
  /** "keyed" has a citation key, "described" the details of a work, and "other" says that it is something else. */
  verdict: "keyed" | "described" | "unsure" | "other";
  /** The number of signs, each too weak alone. */
  hints: number;
}

const PAPER_KIND =
  /^(papers?|sources?|(paper|source|literature|lit|reading)(notes?|summary)|literature|researchpaper|journalarticle|conferencepaper|preprint|publication|zotero|论文|文献)$/;
const OTHER_KIND =
  /^(concepts?|methods?|systems?|observables?|entity|topics?|authors?|person|people|venue|moc|hub|(\p{L}*)index|daily(note)?|journal|meeting|template|query(output)?|synthesis|debate|comparison|claim|result|openproblem|project|dashboard|log|wiki)$/u;
const HOUSEKEEPING =
  /^(readme|index|log|changelog|claude|agents|gemini|config|overview|home|welcome|todo|license|dashboard|moc|toc|schema|(reading|papers?)list)$/;

export const tagsOf = memoised((page: Page): string[] => {
  const written = asTexts(page.properties.tags ?? page.properties.Tags ?? page.properties.tag);
  const isList = Array.isArray(page.properties.tags);
  const tags = written.flatMap((text) => (isList ? [text] : text.split(/[,\s]+/)));
  return unique([...tags.map((tag) => tag.replace(/^#/, "")), ...page.inlineTags]).filter(Boolean);
});

/** What a note says that it is, such as "paper" or "concept". */
export function kindsOf({ properties }: Page): string[] {
  return asTexts([properties.type, properties.Type, properties.category]).map(plainLabel);
}

/** A card of the reference library. */
export function isCard({ properties }: Page): boolean {
  return "key" in properties && "state" in properties;
}

export function isTemplate({ path, properties, heading }: Page): boolean {
  const isUnfilled = /\{\{|<%/.test([heading, ...asTexts([properties.title, properties.citekey])].join());
  return isUnfilled || /(^|\/)[^\p{L}/]*(templates?|模板)\/|template\.md$|\.excalidraw\.md$/iu.test(path);
}

export function isHousekeeping({ path }: Page): boolean {
  const stem = stemOf(path);
  return HOUSEKEEPING.test(plainLabel(stem)) || /\bMOC\b|[\s_-]index$/.test(stem);
}

export const evidenceOf = memoised((page: Page): Evidence => {
  if (isTemplate(page)) return { verdict: "other", hints: 0 };
  const { authors, year, venue, doi, arxiv, pmid, url } = foreignWork(page);
  const kinds = kindsOf(page);
  const isTyped = kinds.some((kind) => PAPER_KIND.test(kind));
  const isTagged = tagsOf(page).some((tag) => PAPER_KIND.test(plainLabel(tag.replace(/^type\//, ""))));
  const isIdentified = (doi ?? arxiv ?? pmid) !== null;
  const hasZotero = valuesOf(page, "zotero").length > 0;
  const hasPdf = [...valuesOf(page, "file"), ...valuesOf(page, "url"), ...targetsOf(page)].some(isPdfPath);
  const signs = [authors.length > 0, year, venue, isIdentified, url, isTyped, isTagged, hasZotero, hasPdf];
  const hints = signs.filter(Boolean).length;
  // "@Ida" is how some people name the note of a person.
  const isKeyed = givenKey(page) !== null && (hints > 0 || inProperties(page, "key").length > 0);
  const isOther = !isTyped && kinds.some((kind) => OTHER_KIND.test(kind));
  if (isKeyed && !(isOther && authors.length === 0)) return { verdict: "keyed", hints };
  if (isOther || (isHousekeeping(page) && (authors.length === 0 || hints < 3))) return { verdict: "other", hints };
  const isCitable = authors.length > 0 && (isIdentified || hasZotero || (year !== null && (venue !== null || hasPdf)));
  const isDescribed = isCitable || (isTyped && hints > 1) || (isTagged && hints > 2);
  return { verdict: isDescribed ? "described" : "unsure", hints };
});
