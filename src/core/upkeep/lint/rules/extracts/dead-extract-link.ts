import { findLinks } from "../../../../markdown/links";
import type { Range } from "../../../../markdown/splice";
import { unique } from "../../../../text/collections";
import { decodeText } from "../../../../text/decode";
import { lineFinder } from "../../../../text/lines";
import { isInside } from "../../../../text/paths";
import { exactText } from "../../../../text/utf8";
import { abridged } from "../../../../text/wording";
import { type Measure, measured } from "../../files";
import type { Flaw, Rule } from "../../rule";
import { plantSentence } from "../../sample";
import { sourcesWithExtracts } from "../../scope";
import { judgedLinks } from "../links/scan";

interface Blocks {
  /** Of any block, since a link may name a paragraph of the notes. In lower case. */
  ids: string[];
  links: { target: string; id: string; line: number; range: Range }[];
}

const BLOCKS: Measure<Blocks> = {
  name: "block-links-1",
  label: "Following links to extracts",
  of(bytes) {
    const text = exactText(bytes) ?? decodeText(bytes) ?? "";
    const lineAt = lineFinder(text);
    const links = text.includes("#") ? findLinks(text).filter(({ subpath }) => subpath.startsWith("#^")) : [];
    return {
      ids: [...text.matchAll(/\^([\w-]+)[ \t]*$/gm)].map(([, id = ""]) => id.toLowerCase()),
      links: links.map(({ target, subpath, from, to }) => {
        return { target, id: subpath.slice(2).trim(), line: lineAt(from), range: { from, to } };
      }),
    };
  },
};

export const deadExtractLink: Rule = {
  code: "dead-extract-link",
  title: "Links to extracts that are not there",
  severity: "error",
  about: "A link such as `[[key#^e1]]` says that a claim rests on that extract, so the work's page must have it.",
  examples: [
    { story: "An essay cites an extract that was deleted.", plant: plantSentence("It slows ([[vale2021tidal#^e4]]).") },
  ],
  async check(context) {
    const { wiki, links } = context;
    const linking = (await judgedLinks(context)).filter(({ candidates }) => wiki.sourceAt(candidates[0] ?? null));
    const withExtracts = sourcesWithExtracts(wiki);
    const paths = unique([...linking, ...withExtracts].map(({ path }) => path));
    // A manuscript has its own rule for this, which reads other forms of citation too.
    const isOurs = (path: string): boolean =>
      wiki.sourceAt(path) !== null || !context.manuscripts.some((bound) => isInside(path, bound));
    const pages = await measured(context, BLOCKS, paths.filter(isOurs));
    const doubtful = [...pages].flatMap(([path, blocks]) =>
      blocks.links.flatMap((link) => {
        const source = wiki.sourceAt(link.target === "" ? path : links.resolve(link.target, path));
        return source && !source.page.problem && !source.page.extracts.includes(link.id)
          ? { ...link, path, source }
          : [];
      }),
    );
    const targets = await measured(context, BLOCKS, unique(doubtful.map(({ source }) => source.path)));
    return doubtful.flatMap(({ path, line, range, id, source }): Flaw[] => {
      if (targets.get(source.path)?.ids.includes(id.toLowerCase()) ?? true) return [];
      const ids = unique(source.page.extracts.filter(Boolean)).map((each) => `^${each}`);
      const remedy = ids.length === 0 ? "Add the extract, or link to the work." : `It has ${abridged(ids)}.`;
      return [
        {
          path,
          line,
          range,
          subject: `${source.key}^${id}`,
          message: `${source.key} has no extract ^${id}. ${remedy}`,
        },
      ];
    });
  },
};
