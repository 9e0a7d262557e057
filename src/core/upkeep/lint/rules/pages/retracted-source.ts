import { scanBlocks } from "../../../../markdown/auto-blocks";
import { applySplices, covers } from "../../../../markdown/splice";
import { visibleText } from "../../../../markdown/structure";
import { groupBy } from "../../../../text/collections";
import { lineFinder, lineStart, nextLineStart } from "../../../../text/lines";
import { targetsOf } from "../../../../wiki/page";
import { setRecord } from "../../../../wiki/record";
import { isHousekeeping } from "../../../../wiki/roles";
import type { Source } from "../../../../wiki/sources/source";
import { retractedWord, retractionOf } from "../../../../wiki/standing/notices";
import type { Wiki } from "../../../../wiki/wiki";
import { citedKeys } from "../../../../writing/citing/citations";
import { worksWithKey } from "../../../../writing/manuscript/keys";
import { linksToWorks, markFor, mayNameRetracted, retractedIn } from "../../../notices/marks";
import { retractionRemark } from "../../../notices/wording";
import { measured, textOf } from "../../files";
import type { Fix, Flaw, Rule, RuleContext } from "../../rule";
import { VALE } from "../../sample";
import { readablePages } from "../../scope";
import { manuscriptsOf } from "../manuscripts/survey";
import { CITED_KEYS } from "./superseded-source";

const SAYS_SO = /retract(?:ed|ion)|withdraw(?:n|al)/i;

interface Mention {
  source: Source;
  from: number;
  /** Null where a mark has no place: in a citation's brackets, or in a generated list. */
  markAt: number | null;
}

export const retractedSource: Rule = {
  code: "retracted-source",
  title: "Prose that rests on a retracted work",
  severity: "warning",
  about:
    "Your prose, a filed search or a block that you edited links to or cites a retracted or withdrawn work, in a line " +
    "that does not say so. Regeneration marks the links in blocks that are intact.",
  examples: [
    {
      story: "The paper that an essay rests on is retracted.",
      plant: (draft) => draft.edit(VALE, (text) => setRecord(text, { notices: [{ kind: "retraction" }] })),
    },
  ],
  async check(context) {
    const flaws: Flaw[] = [];
    for (const path of retractedIn(context.wiki).length > 0 ? await pagesToRead(context) : []) {
      const text = (await textOf(context.draft, path)) ?? "";
      for (const [source, mentions] of groupBy(unmarked(context.wiki, path, text), ({ source }) => source)) {
        const message = `This rests on ${source.label}. ${retractionRemark(source)} See whether it still holds, and say so beside it.`;
        const fixes = mentions.some(({ markAt }) => markAt !== null) ? [marking(context.wiki, path, source)] : [];
        flaws.push({ path, line: lineFinder(text)(mentions[0]?.from ?? 0), subject: source.key, message, fixes });
      }
    }
    return flaws;
  },
};

/** Manuscripts have a rule of their own. */
async function pagesToRead(context: RuleContext): Promise<string[]> {
  const { wiki } = context;
  const { manuscripts } = await manuscriptsOf(context);
  const pages = readablePages(wiki).filter(
    (page) => !isHousekeeping(wiki, page) && !manuscripts.some(({ files }) => files.has(page.path)),
  );
  const written = pages.filter(({ hasNotes, blocks }) => hasNotes || blocks.some(({ name }) => name !== ""));
  const keys = await measured(
    context,
    CITED_KEYS,
    written.map(({ path }) => path),
  );
  return pages
    .filter((page) => {
      const isIntact = page.blocks.every(({ checksum }) => checksum === "right");
      const targets = isIntact ? page.links.map(({ target }) => target) : targetsOf(page);
      const citesOne = keys.get(page.path)?.some(([key]) => worksWithKey(wiki, key).some(retractionOf));
      return citesOne === true || mayNameRetracted(wiki, targets.join("\n"));
    })
    .map(({ path }) => path);
}

function unmarked(wiki: Wiki, path: string, text: string): Mention[] {
  const { blocks } = scanBlocks(text);
  const intact = blocks.filter(({ checksum }) => checksum === "right");
  const listings = blocks.filter(({ name }) => name === "");
  const linked = linksToWorks(wiki, path, text)
    .filter(({ from }) => !covers(intact, from))
    .map(({ source, from, to }) => ({ source, from, markAt: covers(listings, from) ? null : to }));
  const cited = citedKeys(visibleText(text)).flatMap(({ key, from }) =>
    worksWithKey(wiki, key).map((source) => ({ source, from, markAt: null })),
  );
  const saysSo = (at: number): boolean => SAYS_SO.test(text.slice(lineStart(text, at), nextLineStart(text, at)));
  return [...linked, ...cited]
    .filter(({ source, from }) => source.path !== path && retractionOf(source) && !saysSo(from))
    .sort((a, b) => a.from - b.from);
}

function marking(wiki: Wiki, path: string, source: Source): Fix {
  const withMarks = (text: string): string => {
    const places = unmarked(wiki, path, text).filter((each) => each.source === source && each.markAt !== null);
    const firsts = [...groupBy(places, ({ from }) => lineStart(text, from)).values()].map(
      ([first]) => first?.markAt ?? 0,
    );
    return applySplices(
      text,
      firsts.map((at) => ({ from: at, to: at, insert: markFor(source) })),
    );
  };
  return {
    label: `Mark it as ${retractedWord(source)}`,
    needsChoice: true,
    apply: async ({ draft }) => void (await draft.edit(path, withMarks)),
  };
}
