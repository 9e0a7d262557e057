import { serviceTitle } from "../../intake/resolve/look-up";
import { digest, scanBlocks } from "../../markdown/auto-blocks";
import { inertLine } from "../../markdown/inert";
import { wikilink } from "../../markdown/links";
import { withBlock } from "../../markdown/named-block";
import { paragraphs, table, titled } from "../../markdown/rows";
import { Refusal } from "../../refusal";
import { counted } from "../../text/wording";
import { markFor } from "../../upkeep/notices/marks";
import { setRecord } from "../../wiki/record";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { labelOf } from "../candidates/candidate";
import { webPageOf } from "../candidates/describe";
import { standingOf } from "../candidates/store";
import { queryOf } from "./ask-services";
import { type Credibility, credibilityOf, describeCredibility } from "./credibility";
import { describeGaps, gapsOf, papersOf } from "./gaps";
import { type Research, type Row, type Search, describeState, recordOf, researchOn, searchPagesIn } from "./research";

export interface Listed {
  number: number;
  row: Row;
  credibility: Credibility;
  standing: ReturnType<typeof standingOf>;
}

const BLOCK = "research";
const GAPS = "## Gaps";

/** The most credible first. */
export function listRows(wiki: Wiki, research: Research): Listed[] {
  return research.rows
    .map((row, index) => ({
      number: index + 1,
      row,
      credibility: credibilityOf(research, row),
      standing: standingOf(wiki, row.candidate),
    }))
    .sort((a, b) => b.credibility.score - a.credibility.score);
}

/** "Reviews: OpenAlex, rank 2, 2026-03-31 (search 5)", for each search that gave it. */
export function provenanceOf({ searches }: Research, { sightings }: Row): string[] {
  return sightings.flatMap(({ search: number, rank }) => {
    const search = searches[number - 1];
    return search
      ? `${search.angle}: ${serviceTitle(search.service)}, rank ${rank}, ${search.on} (search ${number})`
      : [];
  });
}

/** Writes the record, and the text that is made from it. It gives the gaps. */
export async function saveResearch(draft: WikiDraft, research: Research): Promise<string[]> {
  const wiki = await draft.wiki();
  const gaps = describeGaps(await gapsOf(wiki, research, draft.task));
  const rows = pageRows(wiki, research, gaps);
  await draft.edit(research.path, (text) => setRecord(shown(draft, text, rows), recordOf(research)));
  return gaps;
}

/** Rewrites the pages whose works have been added, removed, set aside or brought back from elsewhere, such as Review. */
export async function refreshResearchPages(draft: WikiDraft, wiki: Wiki): Promise<void> {
  const pages = searchPagesIn(wiki).filter(({ problem }) => !problem);
  for (const [done, page] of pages.entries()) {
    await draft.task.step("Updating research pages", done, pages.length);
    await refresh(draft, wiki, researchOn(page)).catch((error: unknown) => {
      // The check reports a page or a store of candidates that cannot be read.
      if (!(error instanceof Refusal)) throw error;
    });
  }
}

/** Finding the gaps reads every abstract, so it waits until something above them has changed. */
async function refresh(draft: WikiDraft, wiki: Wiki, research: Research): Promise<void> {
  const block = scanBlocks(await draft.text(research.path)).blocks.find(({ name }) => name === BLOCK);
  if (block?.checksum !== "right" || research.rows.length === 0) return;
  const aboveGaps = (rows: string[]): string => digest(rows.slice(0, rows.lastIndexOf(GAPS)));
  if (aboveGaps(block.rows) === aboveGaps(pageRows(wiki, research, []))) return;
  const rows = pageRows(wiki, research, describeGaps(await gapsOf(wiki, research, draft.task)));
  await draft.edit(research.path, (text) => withBlock(text, BLOCK, rows));
}

function pageRows(wiki: Wiki, research: Research, gaps: readonly string[]): string[] {
  return paragraphs(
    opening(wiki, research),
    titled(
      "## Works",
      listRows(wiki, research).flatMap((listed) => workRows(wiki, research, listed)),
    ),
    titled("## Searches", table(["No.", "Round", "Angle", "Query", "Result"], research.searches.map(searchCells))),
    titled(GAPS, gaps.length === 0 ? ["None that these searches show."] : gaps.map((gap) => `- ${inertLine(gap)}`)),
  );
}

/** An edit of the text must not cost the round. */
function shown(draft: WikiDraft, text: string, rows: string[]): string {
  try {
    return withBlock(text, BLOCK, rows);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    draft.warnings.push(`The page's text was left as it is, since ${error.message}.`);
    return text;
  }
}

function opening(wiki: Wiki, research: Research): string[] {
  const { kind, rows, perRound, model } = research;
  const tally = `${counted(rows.length, "work")} found, of which the wiki has ${papersOf(wiki, rows).length}.`;
  return [
    "> [!info] A record of a search, and not evidence",
    `> ${describeState(research)} ${tally}`,
    `> The ${kind} was searched from the angles below. A round takes the best of each in turn, up to ${perRound} works.`,
    ...(kind === "thesis" ? ["> An angle says which words found a work, and not which side it takes."] : []),
    ...(model === null ? [] : [`> The sub-questions are by the model ${inertLine(model)}.`]),
  ];
}

function workRows(wiki: Wiki, research: Research, { number, row, credibility, standing }: Listed): string[] {
  const [{ title, venue, ids }, [paper]] = [row.candidate, papersOf(wiki, [row])];
  const fate = paper
    ? ` → ${wikilink(research.path, paper.path, paper.label)}${markFor(paper)}`
    : standing === "set-aside"
      ? " (set aside)"
      : "";
  const details = [
    [labelOf(row.candidate), venue, ...ids].filter(Boolean).join(" · "),
    describeCredibility(credibility),
    provenanceOf(research, row).join("; "),
  ];
  const address = webPageOf(row.candidate)?.replace(
    /[()`$[\]]|%(?=%)/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  const link = address ? ` · [Web page](${address})` : "";
  return [
    `- **${number}. ${inertLine(title)}**${fate}`,
    ...details.map((line, index) => `\t- ${inertLine(line)}${index === 0 ? link : ""}`),
  ];
}

function searchCells(search: Search, index: number): string[] {
  const { round, angle, service, filter, sort, most, on, failure, got } = search;
  const query = [`${serviceTitle(service)}: ${queryOf(search)}`, filter, sort && `sorted by ${sort}`]
    .filter(Boolean)
    .join("; ");
  const result =
    failure !== null
      ? "Failed"
      : on === null
        ? "Due"
        : [`${on}: ${got} of up to ${most}`, ...describeDropped(search)].join(", ");
  return [String(index + 1), String(round), inertLine(angle), inertLine(query), result];
}

export function describeDropped({
  had,
  aside,
  unrelated,
  left,
}: Pick<Search, "had" | "aside" | "unrelated" | "left">): string[] {
  const parts = [
    `${had} already in the wiki`,
    `${aside} set aside`,
    `${unrelated} off the subject`,
    `${left} beyond the limit`,
  ];
  return parts.filter((part) => !part.startsWith("0 "));
}
