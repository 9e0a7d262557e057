import { Refusal } from "../../refusal";
import { counted } from "../../text/wording";
import { relink } from "../../wiki/links/relink";
import { fileReport } from "../../wiki/new-pages";
import type { Operation } from "../../wiki/wiki-draft";
import { type CheckReport, checkWiki, tallyFindings } from "./check";
import { dismissedIn, setDismissed } from "./dismissals";
import { reportParts } from "./report";
import type { CheckScope, Finding, Fix, Repair } from "./rule";

export interface FixChoice {
  id: string;
  /** Its place among the finding's fixes. */
  fix: number;
}

interface FixResult {
  fixed: number;
  /** Why each of the others was not applied. */
  skipped: string[];
  /** Pages that were made for the user to write in. */
  created: string[];
}

/** The first fix of each finding, where it needs no choice. */
export function safeFixes(findings: readonly Finding[]): FixChoice[] {
  return findings.filter(({ fixes: [first] }) => first && !first.needsChoice).map(({ id }) => ({ id, fix: 0 }));
}

/** Checks again and finds the findings by id, so it can be replanned. A fix that refuses does not stop the others. */
export function applyFixes(choices: readonly FixChoice[], scope?: CheckScope): Operation<FixResult> {
  // Which files a manuscript takes in is known only once it has been read.
  const outside: string[] = [];
  return {
    name: "fix",
    outside,
    async run(draft) {
      const report = await checkWiki(draft, scope);
      const findings = byId(report);
      outside.splice(0, Infinity, ...(report.files ?? []));
      const result: FixResult = { fixed: 0, skipped: [], created: [] };
      const details: string[] = [];
      const chosen = [...new Map(choices.map(({ id, fix }) => [id, fix]))].flatMap(([id, index]) => {
        const finding = findings.get(id);
        const fix = finding?.fixes[index];
        if (!fix) result.skipped.push(finding ? `${finding.path}: that fix is not offered.` : goneMessage(id));
        return finding && fix ? [{ finding, fix }] : [];
      });

      const repair: Repair = { draft, moves: new Map() };
      const applyEach = async (batch: readonly { finding: Finding; fix: Fix }[]): Promise<void> => {
        for (const [index, { finding, fix }] of batch.entries()) {
          await draft.task.step("Fixing", index, batch.length);
          try {
            const created = await fix.apply(repair);
            if (typeof created === "string") result.created.push(created);
            details.push(`${finding.path}: ${fix.label}`);
            result.fixed++;
          } catch (error) {
            if (!(error instanceof Refusal)) throw error;
            result.skipped.push(error.message);
          }
        }
      };
      await applyEach(chosen.filter(({ fix }) => !fix.movesFiles));
      const moving = chosen.filter(({ fix }) => fix.movesFiles);
      if (moving.length > 0) {
        const before = await draft.wiki();
        await applyEach(moving);
        await relink(draft, before, repair.moves);
      }
      const [only] = details;
      return details.length === 1 && only
        ? { subject: only, result }
        : { subject: counted(result.fixed, "finding"), details, result };
    },
  };
}

/** Hides findings, on every device, for as long as their cause stays the same. */
export function dismiss(ids: readonly string[], scope?: CheckScope): Operation {
  return {
    name: "dismiss",
    async run(draft) {
      const earlier = dismissedIn(await draft.wiki());
      const findings = byId(await checkWiki(draft, scope));
      const found = ids.flatMap((id) => findings.get(id) ?? []);
      const unknown = ids.find((id) => !findings.has(id) && !earlier.includes(id));
      if (unknown !== undefined && found.length === 0) throw new Refusal(goneMessage(unknown));
      await setDismissed(draft, [...earlier, ...found.map(({ id }) => id)]);
      const details = found.map(({ path, message }) => `${path}: ${message}`);
      return { subject: counted(found.length, "finding"), details, result: null };
    },
  };
}

export function restoreDismissed(): Operation {
  return {
    name: "restore",
    async run(draft) {
      await setDismissed(draft, []);
      return { subject: "the dismissed findings", result: null };
    },
  };
}

/** Saves the findings and the coverage as a dated page, and gives its path. */
export function saveReport(): Operation<string> {
  return {
    name: "lint",
    async run(draft) {
      const wiki = await draft.wiki();
      const report = await checkWiki(draft);
      const path = fileReport(draft, wiki, "check", (link) => reportParts(report, draft.today, link));
      return { subject: `saved a report of ${tallyFindings(report.findings)}`, result: path };
    },
  };
}

function byId({ findings }: CheckReport): Map<string, Finding> {
  return new Map(findings.map((finding) => [finding.id, finding]));
}

function goneMessage(id: string): string {
  return `There is no finding ${id}. It may have been put right since the last check.`;
}
