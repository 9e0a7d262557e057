import { KeptTexts } from "../../../../evidence/kept-text/kept-texts";
import { memoised } from "../../../../text/collections";
import type { Source } from "../../../../wiki/sources/source";
import type { Found } from "../../../../writing/manuscript/find";
import { type Checked, loadManuscripts } from "../../../../writing/manuscript/load";
import type { Spot } from "../../../../writing/manuscript/manuscript";
import { type Judged, judgeQuotation } from "../../../../writing/manuscript/quotations";
import type { Flaw, RuleContext } from "../../rule";

/** The manuscripts of one check, read and resolved once for all its rules. */
export const manuscriptsOf = memoised(({ draft, wiki, links, manuscripts }: RuleContext): Promise<Found<Checked>> => {
  return loadManuscripts(draft, wiki, links, manuscripts);
});

export const quotationsOf = memoised(async (context: RuleContext): Promise<Map<Checked, Judged[]>> => {
  const { draft, wiki, opensPdfs } = context;
  const texts = new KeptTexts(draft, wiki, { opensPdfs });
  const all = new Map<Checked, Judged[]>();
  for (const manuscript of (await manuscriptsOf(context)).manuscripts) {
    const judged: Judged[] = [];
    for (const [index, quotation] of manuscript.quotations.entries()) {
      await draft.task.step("Checking quotations", index, manuscript.quotations.length);
      judged.push(await judgeQuotation(texts, manuscript, quotation));
    }
    all.set(manuscript, judged);
  }
  return all;
});

/** A rule's flaws in every manuscript. Those with one subject in one file are numbered, so that each is a finding. */
export async function inEach(
  context: RuleContext,
  find: (manuscript: Checked) => Flaw[] | Promise<Flaw[]>,
): Promise<Flaw[]> {
  const flaws: Flaw[] = [];
  for (const manuscript of (await manuscriptsOf(context)).manuscripts) {
    const seen = new Map<string, number>();
    for (const flaw of await find(manuscript)) {
      const name = `${flaw.path}\n${flaw.subject}`;
      const number = (seen.get(name) ?? 0) + 1;
      seen.set(name, number);
      flaws.push(number === 1 ? flaw : { ...flaw, subject: `${flaw.subject}\n${number}` });
    }
  }
  return flaws;
}

export async function inEachQuotation(
  context: RuleContext,
  find: (judged: Judged, manuscript: Checked) => Flaw | null,
): Promise<Flaw[]> {
  const all = await quotationsOf(context);
  return inEach(context, (manuscript) => (all.get(manuscript) ?? []).flatMap((one) => find(one, manuscript) ?? []));
}

export function at({ path, line, from, to }: Spot): Pick<Flaw, "path" | "line" | "range"> {
  return { path, line, range: { from, to } };
}

export function named({ label, key }: Source): string {
  return label === key ? key : `${label} (${key})`;
}
