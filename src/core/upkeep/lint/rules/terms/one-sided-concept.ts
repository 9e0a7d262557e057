import { keysTaggedWith } from "../../../../compile/catalogue";
import { setProperties } from "../../../../markdown/properties";
import { foldedWords } from "../../../../text/fold";
import { exactText } from "../../../../text/utf8";
import { type Page, notesText, plainText } from "../../../../wiki/page";
import { isDebate } from "../../../../wiki/roles";
import type { Wiki } from "../../../../wiki/wiki";
import { asHabit } from "../../adopted";
import { type Measure, measured } from "../../files";
import type { Rule } from "../../rule";
import { ESTUARY, REED } from "../../sample";

const [FEWEST_WORDS, FEWEST_PAPERS] = [150, 3];
/** A heading or a bold label with something after it. An empty one has weighed nothing. */
const OTHER_SIDE =
  /^(?:#{1,6} |\*\*).{0,80}\b(?:counter|limit|critic(?!al)|critique|objection|caveat|disagree|debate|controvers|weakness|against|gaps|open (?:question|problem))(?:.{0,80}\*\*.{0,3}\w|.*\n\s*[^\s#<])/im;

const ONE_SIDED: Measure<boolean> = {
  name: "lint-one-sided-1",
  label: "Reading the concept pages",
  of(bytes) {
    const text = (exactText(bytes) ?? "").replaceAll("\r", "");
    return !OTHER_SIDE.test(text) && foldedWords(plainText(notesText(text))).length >= FEWEST_WORDS;
  },
};

export const oneSidedConcept: Rule = {
  code: "one-sided-concept",
  title: "Concepts without counter-arguments",
  severity: "info",
  about:
    `You wrote ${FEWEST_WORDS} words or more on a concept that has ${FEWEST_PAPERS} papers or more, and nothing ` +
    "under a heading such as Counter-arguments, Limitations or Open questions. A contradiction callout or a link " +
    "to a debate counts too.",
  examples: [
    {
      story: "A long account of a concept has no word against it.",
      async plant(draft) {
        await draft.edit(REED, (text) => setProperties(text, { systems: ["salt-marsh", "estuary"] }));
        await draft.edit(ESTUARY, (text) => `${text}\n${"The tide carries silt upstream.\n".repeat(30)}`);
      },
    },
  ],
  async check(context) {
    const { wiki } = context;
    const paths = wiki.concepts.flatMap(({ page, term }) => {
      if (!term || !page.hasNotes || page.problem || pointsToDispute(wiki, page)) return [];
      return keysTaggedWith(wiki, term).length < FEWEST_PAPERS ? [] : page.path;
    });
    const message =
      'This page makes a case and gives nothing against it. Under a heading "Counter-arguments", say where its papers disagree or fall short.';
    const flaws = [...(await measured(context, ONE_SIDED, paths))].flatMap(([path, isOneSided]) =>
      isOneSided ? { path, line: 1, message } : [],
    );
    return asHabit(wiki, flaws, "adopted", (count) => `${count} of your concept pages have no counter-arguments.`);
  },
};

function pointsToDispute(wiki: Wiki, { path, links, contradictions }: Page): boolean {
  const linked = links.flatMap(({ target }) => wiki.pages.get(wiki.links.resolve(target, path) ?? "") ?? []);
  return contradictions.length > 0 || linked.some((page) => isDebate(wiki, page));
}
