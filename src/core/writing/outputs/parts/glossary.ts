import { termsIn } from "../../../compile/tagging";
import { best } from "../../../language/ranking";
import { addTo } from "../../../text/collections";
import { compareText, fold } from "../../../text/fold";
import type { Term } from "../../../wiki/vocabulary/term";
import { namesOf } from "../../../wiki/vocabulary/vocabulary";
import { type Sentence, flawsOf } from "../reading/facets";
import type { Paper } from "../reading/paper";
import { standing } from "./lists";
import type { Pen } from "./pen";

const MOST_TERMS = 80;
/** Terms are explained early, and in the papers that are about them. */
const [PAPERS_READ, SENTENCES_READ] = [8, 60];
const DEFINES =
  /^\w*(?: \([^)]*\))?,? (?:(?:is|are) (?:an?|the|defined|characteri[sz]ed)|refers? to|denotes?|consists? of|an?) /;

/** The terms of the papers: each with the vocabulary's definition, and a sentence that explains or uses it. */
export function glossary(pen: Pen): string[] {
  const { wiki } = pen.material;
  const tagged = new Map<Term, Paper[]>();
  for (const paper of standing(pen)) for (const term of wiki.termsOf(paper.source)) addTo(tagged, term, paper);
  if (tagged.size === 0) return pen.ask("These papers have no terms yet. Approve some in Review, and make this again.");
  const commonest = [...tagged].sort(([, a], [, b]) => b.length - a.length).slice(0, MOST_TERMS);
  return commonest
    .sort(([a], [b]) => compareText(fold(a.canonical), fold(b.canonical)))
    .flatMap(([term, papers]) => {
      const aliases = term.aliases.length > 0 ? ` (${pen.text(term.aliases.join(", "))})` : "";
      const use = useOf(pen, term, papers);
      return [
        `- **${pen.term(term)}**${aliases}${term.definition ? `: ${pen.text(term.definition)}` : ""}`,
        ...(use ? [`\t- ${pen.work(use.paper.source)}: ${pen.quote(use.sentence)}`] : []),
        `\t- In ${pen.works(papers.map(({ source }) => source))}.`,
      ];
    });
}

function useOf(
  { material }: Pen,
  term: Term,
  papers: readonly Paper[],
): { paper: Paper; sentence: Sentence } | undefined {
  const names = namesOf(term).map((name) => name.toLowerCase());
  const uses = papers.slice(0, PAPERS_READ).flatMap((paper) =>
    paper.sentences.slice(0, SENTENCES_READ).flatMap((sentence, at) => {
      const text = sentence.text.toLowerCase();
      const [name] = names.filter((each) => text.includes(each));
      if (name === undefined || !termsIn(material.wiki.vocabulary, sentence.text).includes(term)) return [];
      const start = text.indexOf(name);
      const merit = (DEFINES.test(text.slice(start + name.length)) ? 3 : 0) + (start < 30 ? 2 : 0) - at / 30;
      return { paper, sentence, merit: merit - flawsOf(sentence) };
    }),
  );
  return best(uses, ({ merit }) => merit);
}
