import { KeptTexts } from "../../../core/evidence/kept-texts";
import { type Verdict, describeVerdict, placeName, requireQuotation, verdictOn } from "../../../core/evidence/verdict";
import type { Range } from "../../../core/markdown/splice";
import type { CommandGroup } from "../command";

const WORDS = { found: "Found.", "not-found": "Not found.", unverifiable: "Unverifiable." };

export const quoteCommands: CommandGroup = (program, act) => {
  program
    .command("quote")
    .description("say whether a quotation stands in a work's kept text")
    .argument("<ref>")
    .argument("<text...>")
    // A quotation may start with a minus sign.
    .allowUnknownOption()
    .action(
      act(async (context, reference: string, words: string[]) => {
        const quotation = requireQuotation(words.join(" "));
        const draft = await context.wiki.scratch(context.task);
        const wiki = await draft.wiki();
        const found = verdictOn(await new KeptTexts(draft, wiki).of(wiki.requireSource(reference)), quotation);
        return {
          json: verdictJson(found, quotation),
          lines: [`${WORDS[found.verdict]} ${describeVerdict(found, quotation)}`],
          failed: found.verdict === "not-found",
        };
      }),
    );
};

export function verdictJson(found: Verdict, quotation: string): object {
  const place = found.verdict === "found" ? found : null;
  const nearest = found.verdict === "found" ? null : found.nearest;
  const words = (text: string, marks: readonly Range[]): string[] => marks.map(({ from, to }) => text.slice(from, to));
  return {
    verdict: found.verdict,
    page: place?.page ?? null,
    nearest: nearest?.text ?? null,
    place: place && placeName(place, place.end),
    copy: found.copy?.path ?? null,
    reason: found.verdict === "unverifiable" ? found.reason : null,
    nearestPage: nearest?.page ?? null,
    differing: nearest && {
      paper: words(nearest.text, nearest.marks),
      quotation: words(quotation, nearest.quotationMarks),
    },
    corrected: nearest?.corrected ?? null,
    message: describeVerdict(found, quotation),
  };
}
