import { scanBlocks } from "../../markdown/auto-blocks";
import { findLinks } from "../../markdown/links";
import { findSection } from "../../markdown/sections";
import { covers } from "../../markdown/splice";
import { blanked } from "../../markdown/structure";
import { asText } from "../../markdown/yaml/read";
import { lineFinder } from "../../text/lines";
import { toBytes } from "../../text/utf8";
import { shortened } from "../../text/wording";
import type { RuleContext } from "../../upkeep/lint/rule";
import { CAUSES, marksIn } from "../../upkeep/retract/marks";
import type { Page } from "../../wiki/page";
import { isOutput } from "../../wiki/roles";
import { GIST_HEADINGS } from "../../wiki/settings/settings";
import { readExtracts } from "../../wiki/sources/extracts";
import { withoutModelsMark } from "../../wiki/sources/model-gist";
import { locateReferences } from "../../wiki/sources/references";
import { contradictionsIn } from "../../wiki/standing/contradictions";
import { RETRACTION_MARK } from "../../wiki/standing/retraction-mark";
import type { Wiki } from "../../wiki/wiki";
import type { Checked } from "../../writing/manuscript/load";
import { readManuscript } from "../../writing/manuscript/read";
import { rangeOf } from "../../writing/manuscript/read/scan";
import { resolveManuscript } from "../../writing/manuscript/resolve";
import { type Reason, type Spot, finding, placed } from "./reason";
import { hasWrittenBlock, isWrittenBlock } from "./subjects";

/** What a page itself says, with lines as they are: no generated list or mark, and none of a work's own words. */
export function ownWords(wiki: Wiki, path: string, text: string): string {
  const lists = scanBlocks(text).blocks.filter((block) => !isWrittenBlock(block));
  const marks = [...text.matchAll(new RegExp(RETRACTION_MARK, "g"))].map(rangeOf);
  if (!wiki.sourceAt(path)) return blanked(text, [...lists, ...marks]);
  const sections = [findSection(text, GIST_HEADINGS), findSection(text, ["Abstract"]), locateReferences(text)];
  return blanked(text, [...lists, ...marks, ...readExtracts(text), ...sections.flatMap((range) => range ?? [])]);
}

/** A page's citations and quotations are read as those of a manuscript. */
export async function asManuscript({ wiki, links }: RuleContext, path: string, words: string): Promise<Checked> {
  const read = (file: string): Promise<Uint8Array | null> => Promise.resolve(file === path ? toBytes(words) : null);
  const manuscript = await readManuscript(path, read, wiki.settings);
  return { ...manuscript, ...resolveManuscript(wiki, links, manuscript) };
}

/** Where the chain breaks off. In a page, `deadLinks` answers for the links. */
export function brokenCitations({ faults, meanings, ties }: Checked, isPage: boolean): Reason[] {
  const at = (spot: Spot, text: string): Reason[] => placed(spot, [finding("unresolved", text)]);
  const unfit = (spot: Spot, written: string, { length }: readonly unknown[]): Reason[] =>
    length === 1
      ? []
      : at(spot, `“${shortened(written, 70)}” fits ${length ? "several works" : "no work"} of the wiki.`);
  return [
    ...faults.flatMap((fault) => at(fault, fault.message)),
    ...[...meanings].flatMap(([citation, works]) =>
      isPage && citation.syntax === "wikilink" && works.length === 0 ? [] : unfit(citation, citation.key, works),
    ),
    ...ties.flatMap(({ entry, works }) => unfit(entry, entry.text, works)),
  ];
}

export function deadLinks({ links }: RuleContext, { path, propertyLines }: Page, words: string): Reason[] {
  const [lineAt, start = Infinity] = [lineFinder(words), propertyLines.sources];
  // Other properties often link to people and journals that have no page.
  const end = Math.min(...Object.values(propertyLines).filter((line) => line > start));
  const sources = [{ from: start, to: end }];
  return findLinks(words).flatMap(({ target, from, inProperties }) => {
    const line = lineAt(from);
    if (target === "" || (inProperties && !covers(sources, line)) || links.resolve(target, path) !== null) return [];
    const text = `The link to ${target} leads nowhere. What it named may have been removed.`;
    return placed({ path, line }, [finding("unresolved", text)]);
  });
}

/** Statements that were marked when a source was retracted or refreshed, and that nobody has resolved. */
export function markedStatements(path: string, text: string): Reason[] {
  const lineAt = lineFinder(text);
  return marksIn(text).flatMap(({ cause, key, at }) => {
    const words = `This rests on ${key}, which is marked as ${cause}.`;
    return placed({ path, line: lineAt(at) }, [finding(cause === CAUSES[0] ? "contradicted" : "weakened", words)]);
  });
}

/** What a page says of itself: that it cannot be read, that a model wrote it, or that something contradicts it. */
export function admissions(wiki: Wiki, page: Page): Reason[] {
  const { path, problem, gist, blocks } = page;
  const model = asText(page.record.written_by);
  const at = (line: number, ...given: Parameters<typeof finding>): Reason[] =>
    placed({ path, line }, [finding(...given)]);
  const isModels = model !== null && (hasWrittenBlock(page) || isOutput(page) || withoutModelsMark(gist) !== gist);
  const written = `The model ${model} wrote text here. Its quotations are checked, and its own sentences cannot be.`;
  const flags = page.contradictions.length > 0 ? contradictionsIn(wiki).filter((each) => each.page === page) : [];
  return [
    ...(problem ? at(problem.line, "unresolved", `The page cannot be read in full: ${problem.message}.`) : []),
    ...(isModels ? at(blocks.find(isWrittenBlock)?.line ?? page.gistLine ?? 1, "weakened", written) : []),
    // Those between two works are told of wherever either is cited.
    ...flags.flatMap(({ line, other, debate }) => {
      if (other && wiki.sourceAt(path)) return [];
      const statement = `A contradiction${other ? ` with ${other.label}` : ""} is noted here`;
      return debate
        ? at(line, "weakened", `${statement}. A debate page takes it up.`, { path: debate.path })
        : at(line, "contradicted", `${statement}, and no debate page takes it up.`, other && { path: other.path });
    }),
  ];
}
