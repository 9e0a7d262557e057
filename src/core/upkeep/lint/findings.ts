import { cataloguing } from "../../compile/catalogue";
import { filingOf } from "../../papers/library/filing";
import { type Task, gradually, inSlices } from "../../task";
import { compareText } from "../../text/fold";
import { shortHash } from "../../text/hash";
import { apartFromNotes } from "../../wiki/apart-from-notes";
import type { Wiki } from "../../wiki/wiki";
import type { Finding, Flaw, Rule, RuleContext } from "./rule";

interface Outcome extends Pick<RuleContext, "links"> {
  today: string;
  findings: Finding[];
  gaps: string[];
}

const outcomesFor = apartFromNotes(() => new Map<Rule, Outcome>());

/** The first rule to ask for the works' details would otherwise read them all in one turn. */
export async function readDetails(wiki: Wiki, task: Task): Promise<void> {
  if (outcomesFor(wiki).size > 0) return;
  await inSlices(task, "Checking", wiki.everySource, (source) => [filingOf(source), wiki.copiesOf(source)]);
  await gradually(task, "Checking", cataloguing(wiki));
}

/** What one rule finds, by path and line. */
export async function findingsOf(rule: Rule, context: RuleContext): Promise<readonly Finding[]> {
  if (!rule.ignoresNotes) return run(rule, context);
  const {
    wiki,
    links,
    draft: { today },
  } = context;
  let outcome = outcomesFor(wiki).get(rule);
  if (outcome?.links !== links || outcome.today !== today) {
    const gaps: string[] = [];
    const findings = await run(rule, { ...context, notCovered: (line) => void gaps.push(line) });
    outcomesFor(wiki).set(rule, (outcome = { links, today, findings, gaps }));
  }
  for (const line of outcome.gaps) context.notCovered(line);
  return outcome.findings;
}

async function run(rule: Rule, context: RuleContext): Promise<Finding[]> {
  const flaws = (await rule.check(context)).toSorted((a, b) => compareText(a.path, b.path) || a.line - b.line);
  return inSlices(context.draft.task, "Checking", flaws, (flaw) => findingOf(context.wiki, rule, flaw));
}

function findingOf(wiki: Wiki, { code, severity }: Rule, flaw: Flaw): Finding {
  // A paper is known by its key, so that a dismissal follows its page to another folder.
  const place = flaw.spansPages ? "" : (wiki.sourceAt(flaw.path)?.key ?? flaw.path);
  const id = `${code}-${shortHash(`${place}\n${flaw.subject ?? ""}`.normalize("NFC"), 10)}`;
  return { ...flaw, code, id, severity: flaw.severity ?? severity, fixes: flaw.fixes ?? [] };
}
