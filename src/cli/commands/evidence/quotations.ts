import { verdictJson } from "../../../core/agents/json/results";
import { KeptTexts } from "../../../core/evidence/kept-text/kept-texts";
import { describeVerdict, requireQuotation, verdictOn } from "../../../core/evidence/quotations/verdict";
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
