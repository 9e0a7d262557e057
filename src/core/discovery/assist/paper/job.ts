import { wordsKey } from "../../../evidence/extracts/wording";
import type { YamlMap } from "../../../markdown/yaml/read";
import { Refusal } from "../../../refusal";
import type { Prompt } from "../../../services/models/provider";
import { counted } from "../../../text/wording";
import type { Source } from "../../../wiki/sources/source";
import { setAsideOf } from "../../../wiki/standing/evidence";
import { retractionOf } from "../../../wiki/standing/notices";
import type { Wiki } from "../../../wiki/wiki";
import type { WikiDraft } from "../../../wiki/wiki-draft";
import { basisOf, compiledOn, hasWordsToRead } from "../compiled";
import type { Job, Means, Proposed } from "../job";
import type { Ask } from "../model";
import { fitting, inParts } from "../prompts";
import { type Item, type Passage, passagesIn } from "../proposal";
import { bestOf, inTurns, weightOf } from "../reading/evidence";
import { type PaperPassage, abstractPassages, copyPassages } from "../reading/passages";
import { OVERVIEW, PART, overviewPrompt, partPrompt } from "./prompts";
import { termItems } from "./terms";

/** About a hundred pages. Of a book, only so much is read, and the proposal says so. */
const MOST_PARTS = 20;
const MOST_IN_A_SECTION = 8;
/** In tokens, for what an overview is written from. */
const OVERVIEW_ROOM = 1800;
const OPENING = 12;

interface CompileOptions {
  light?: boolean;
}

/** The papers that have words to read, and were not compiled as deeply since those last changed. */
export function papersDue({ sources }: Wiki, { light }: CompileOptions = {}): Source[] {
  return sources.filter(
    (source) =>
      isDue(source, light) &&
      hasWordsToRead(source) &&
      !setAsideOf(source) &&
      !retractionOf(source) &&
      !source.page.problem,
  );
}

export function isDue(source: Source, light = false): boolean {
  const { basis, isLight } = compiledOn(source.page);
  return basis === null || basis !== basisOf(source) || (isLight && !light);
}

export function compileJob(sources: readonly Source[], { light = false }: CompileOptions = {}): Job {
  const papers = sources.length === 1 ? (sources[0]?.label ?? "") : counted(sources.length, "paper");
  return {
    label: "Compiling",
    sends: `the title, the abstract and ${light ? "some sentences" : "the kept text"} of ${papers}, with the names of terms found there,`,
    needsModel: true,
    units: sources.map((source) => ({
      subject: source.key,
      async prompts(draft): Promise<Prompt[]> {
        const { all, parts } = await read(draft, source, light);
        const overview = overviewPrompt(await draft.wiki(), source, leading(all, []));
        return all.length === 0
          ? []
          : [...parts.slice(0, MOST_PARTS).map((part) => partPrompt(source, part)), overview];
      },
      work: async (means) => [await compile(means, source, light)],
    })),
  };
}

async function compile({ draft, ask, sieve }: Means, source: Source, isLight: boolean): Promise<Proposed> {
  const wiki = await draft.wiki();
  const { all, parts } = await read(draft, source, isLight);
  if (all.length === 0)
    throw new Refusal("It has no abstract, and no kept copy with text on this device. Attach the paper first.");
  const itemsOf = (reply: YamlMap, given: readonly Passage[], sections: typeof PART): Item[][] =>
    sections.map(({ field, section, most }) =>
      sieve
        .statements(reply[field], given, most)
        .map(({ text, passages }) => ({ section, text, passages: passages.map(bare) })),
    );
  const byPart: Item[][][] = [];
  for (const part of parts.slice(0, MOST_PARTS))
    byPart.push(itemsOf(await (ask as Ask)(partPrompt(source, part)), part, PART));
  const details = PART.flatMap((_, at) =>
    inTurns(byPart.map((sections) => sections[at] ?? [])).slice(0, MOST_IN_A_SECTION),
  );
  const given = leading(all, passagesIn(details));
  const reply = await (ask as Ask)(overviewPrompt(wiki, source, given));
  const items = [
    ...itemsOf(reply, given, OVERVIEW).flat(),
    ...details,
    ...termItems(wiki, source, sieve, reply.terms, given.map(bare)),
  ];
  const remarks = [
    ...(all.every(({ copy }) => copy === null)
      ? ["It read the abstract alone."]
      : isLight
        ? ["It read the opening, the end and the main findings."]
        : []),
    ...(parts.length > MOST_PARTS ? [`It read the first ${MOST_PARTS} of ${parts.length} parts.`] : []),
  ];
  const title = `${source.label}: ${source.work.title ?? source.key}`;
  return { kind: "paper", subject: source.key, title, items, remarks, basis: basisOf(source), isLight };
}

/** The abstract comes first, unless the copy has it too. */
async function read(
  draft: WikiDraft,
  source: Source,
  isLight: boolean,
): Promise<{ all: PaperPassage[]; parts: Passage[][] }> {
  const copy = await copyPassages(draft, source);
  const inCopy = new Set(copy.map(({ text }) => wordsKey(text)));
  const all = [...abstractPassages(source).filter(({ text }) => !inCopy.has(wordsKey(text))), ...copy];
  return { all, parts: isLight ? [] : inParts(all) };
}

/** What an overview is written from, in the paper's order: its opening, then what its parts cited, its end and its findings. */
function leading(all: readonly PaperPassage[], cited: readonly Passage[]): Passage[] {
  const texts = new Set(cited.map(({ text }) => text));
  const ending = all.filter(({ section = "" }) => /conclu|summary/i.test(section)).slice(0, OPENING);
  const others = inTurns([all.filter(({ text }) => texts.has(text)), ending, bestOf(all, 2 * OPENING, weightOf)]);
  const chosen = new Set(fitting([...new Set([...all.slice(0, OPENING), ...others])], OVERVIEW_ROOM));
  return all.filter((passage) => chosen.has(passage));
}

function bare({ section: _, ...passage }: PaperPassage): Passage {
  return passage;
}
