import { Option } from "commander";
import { type ExtractInput, NotInPaper, addExtract, describeAdded } from "../../../core/evidence/extracts/add";
import { EXTRACT_FORMS, type ExtractForm, citeExtract } from "../../../core/evidence/extracts/cite";
import { doubtsAboutExtract } from "../../../core/evidence/extracts/doubts";
import { wordsOf } from "../../../core/evidence/extracts/find";
import { extractIdMeant } from "../../../core/evidence/extracts/former-ids";
import { requireExtract } from "../../../core/evidence/extracts/own-lines";
import { type Standing, standingsOf } from "../../../core/evidence/extracts/standing";
import { fieldOf } from "../../../core/evidence/extracts/write";
import { KeptTexts } from "../../../core/evidence/kept-text/kept-texts";
import { type Verdict, describeVerdict } from "../../../core/evidence/quotations/verdict";
import { Refusal } from "../../../core/refusal";
import { EXTRACT_LABELS, type Extract } from "../../../core/wiki/sources/extracts";
import type { Source } from "../../../core/wiki/sources/source";
import type { Context, Report } from "../../context";
import { type CommandGroup, positiveNumber } from "../command";

export const extractCommands: CommandGroup = (program, act) => {
  program
    .command("extract")
    .description("check a quotation and add it to the work's page as an extract")
    .argument("<ref>")
    .argument("[text]", "the paper's words; put -- before words that start with a minus", "")
    .option("--restated <text>", "what it says, in your words")
    .option("--caveat <text>", "what limits it")
    .option("--rule <text>", "how it may be used")
    .option("--locator <text>", 'such as "Theorem 2" or "p. 104"')
    .option("--page <n>", "the PDF's page, when the words stand on several", positiveNumber)
    .option("--edition <name>", "the edition that you read")
    .option("--unanchored <reason>", "take words that do not stand in the kept copy, and say why")
    .action(act(extract));

  program
    .command("extracts")
    .description("list extracts, each with its verdict and a link to its words")
    .argument("[ref]")
    .action(act(listExtracts));

  program
    .command("cite")
    .description("print an extract with its citation")
    .argument("<ref#id>", "such as vale2021tidal#e1")
    .addOption(new Option("--syntax <syntax>", "how to write it").choices(EXTRACT_FORMS).default("pandoc"))
    .action(act(cite));
};

async function extract(
  context: Context,
  reference: string,
  quotation: string,
  options: Omit<ExtractInput, "quotation">,
): Promise<Report> {
  const planned = await context.perform(addExtract(reference, { ...options, quotation })).catch((error: unknown) => {
    if (!(error instanceof NotInPaper)) throw error;
    const offer = error.corrected === null ? "" : `\nWith the paper's words it is: ${error.corrected}`;
    throw new Refusal(
      `${error.message}${offer}\nIf you read it in another edition, give --unanchored with the reason.`,
    );
  });
  const { verdict, ...added } = planned.result;
  const report = context.reportOn(planned);
  const reason = verdict?.verdict === "unverifiable" ? verdict.reason : null;
  return {
    json: { ...report.json, ...added, verdict: verdict?.verdict ?? null, reason },
    lines: context.flags.dryRun ? report.lines : [...describeAdded(planned.result), ...planned.warnings],
  };
}

export async function listExtracts(context: Context, reference: string | undefined): Promise<Report> {
  const draft = await context.wiki.scratch(context.task);
  const wiki = await draft.wiki();
  const sources = reference === undefined ? wiki.sources : [wiki.requireSource(reference)];
  const having = sources.filter(({ page }) => page.extracts.length > 0);
  const [texts, all] = [new KeptTexts(draft, wiki), [] as (Standing & { source: Source })[]];
  for (const [index, source] of having.entries()) {
    await context.task.step("Checking extracts", index, having.length);
    for (const standing of await standingsOf(draft, source, await texts.of(source))) all.push({ ...standing, source });
    texts.forget(source);
  }
  const extracts = all.map(({ source: { key, path }, extract: each, verdict, link }) => ({
    ...{ key, id: each.id, path, line: each.line, locator: each.locator, page: each.page },
    quotation: each.quotations.length > 0 ? wordsOf(each) : null,
    ...Object.fromEntries(EXTRACT_LABELS.map((label) => [fieldOf(label), each.labelled[label] ?? null])),
    verdict: verdict?.verdict ?? null,
    reason: verdict?.verdict === "unverifiable" ? verdict.reason : null,
    link,
  }));
  const lines = all.flatMap(({ source, extract: each, verdict, words, link }) => [
    [each.id ? `${source.key}#^${each.id}` : source.key, each.locator, verdict?.verdict].filter(Boolean).join("  "),
    ...[wordsOf(each), verdict && verdict.verdict !== "found" && whyNot(each, verdict, words), link]
      .filter(Boolean)
      .map((line) => `  ${line}`),
  ]);
  return { json: { extracts }, lines: all.length > 0 ? lines : ['No extracts yet. Add one with "litwiki extract".'] };
}

function whyNot({ labelled }: Extract, verdict: Verdict, words: string): string {
  return labelled.Unanchored ? `It is marked as unanchored: ${labelled.Unanchored}` : describeVerdict(verdict, words);
}

async function cite(context: Context, address: string, { syntax }: { syntax: ExtractForm }): Promise<Report> {
  const [, reference, given] = /^(.+)#\^?([\w-]+)$/.exec(address.replace(/^!?\[\[(.*)\]\]$/, "$1")) ?? [];
  if (reference === undefined || given === undefined)
    throw new Refusal(`"${address}" names no extract. Give the work and the id, such as vale2021tidal#e1.`);
  const draft = await context.wiki.scratch(context.task);
  const wiki = await draft.wiki();
  const source = wiki.requireSource(reference);
  const id = extractIdMeant(source, reference, given);
  if (id === null) throw new Refusal(`${reference} had no extract ${given} when it was merged into ${source.key}.`);
  const extract = requireExtract(await draft.text(source.path), source.key, id);
  const cited = citeExtract(wiki, source, extract, syntax);
  cited.cautions.unshift(...(await doubtsAboutExtract(draft, source.key, extract)));
  if (id !== given) cited.cautions.push(`Since a merge, ${reference}#${given} is ${source.key}#${id}.`);
  // Standard output is the text alone, so that it can be piped into a draft.
  if (!context.flags.json) for (const caution of cited.cautions) context.terminal.error(`${caution}\n`);
  return { json: { key: source.key, id, ...cited }, lines: [cited.text] };
}
