import { audit } from "../../../core/evidence/audit/audit";
import { MEASURES, SCALE, scorePages, tallyScores } from "../../../core/evidence/audit/librarian/librarian";
import { evidenceLabel } from "../../../core/evidence/audit/reason";
import { saveAudit, saveScores, summaryOf } from "../../../core/evidence/audit/reports";
import { nameOf } from "../../../core/text/paths";
import { capitalised } from "../../../core/text/wording";
import { projectsIn } from "../../../core/wiki/projects";
import { isHousekeeping } from "../../../core/wiki/roles";
import type { Wiki } from "../../../core/wiki/wiki";
import type { WikiDraft } from "../../../core/wiki/wiki-draft";
import { isWritten } from "../../../core/writing/manuscript/find";
import type { Commands } from "../../commands/kit";
import type { LiveWiki } from "../../live-wiki";
import { growingList } from "../../ui/controls";
import type { Workbench } from "../../workbench";
import { showReport } from "./report-dialog";

export function registerAudit(commands: Commands): void {
  const auditing = { icon: "shield-check" };
  const scoring = { icon: "gauge", tool: "librarian" as const };
  const when = (wiki: Wiki, path: string): boolean =>
    isPage(wiki, path) || isWritten(wiki, path) || projectsIn(wiki).some((project) => project.path === path);
  commands.addExtra({ ...auditing, id: "audit-page", name: "Audit this page", when, run: showAudit });
  commands.addExtra({
    ...auditing,
    id: "audit-wiki",
    name: "Audit the wiki",
    run: (bench, live) => showAudit(bench, live),
  });
  commands.addExtra({ ...scoring, id: "score-page", name: "Score this page", when: isPage, run: showScores });
  commands.addExtra({
    ...scoring,
    id: "score-pages",
    name: "Score pages",
    run: (bench, live) => showScores(bench, live),
  });
}

function isPage(wiki: Wiki, path: string): boolean {
  const page = wiki.pages.get(path);
  return page !== undefined && !isHousekeeping(wiki, page);
}

async function reading<Result>(
  bench: Workbench,
  live: LiveWiki,
  read: (draft: WikiDraft) => Promise<Result>,
): Promise<Result> {
  await live.open.host.files.saveOpenNotes();
  return bench.wikis.work(async (task) => read(await live.open.scratch(task)));
}

async function showAudit(bench: Workbench, live: LiveWiki, path?: string): Promise<void> {
  const found = await reading(bench, live, (draft) => audit(draft, path));
  await showReport(bench, live, {
    title: "Audit",
    lines: [`${summaryOf(found)}.`, ...found.limits],
    items: found.pages,
    badge: ({ verdict }) => ({ text: capitalised(verdict), tone: verdict }),
    draw: (body, page, lead) =>
      growingList(
        body,
        page.reasons,
        (list, reason) => {
          const { verdict, text, line, evidence } = reason;
          const row = list.createDiv("litwiki-reason");
          row.createSpan({ cls: `litwiki-outcome mod-${verdict}`, text: capitalised(verdict) });
          row.appendText(` ${text}`);
          const buttons = row.createDiv("litwiki-buttons");
          lead(buttons, reason.path === page.path ? `Line ${line}` : `${nameOf(reason.path)}, line ${line}`, reason);
          if (evidence) lead(buttons, evidenceLabel(evidence), evidence);
        },
        { first: 30 },
      ),
    save: saveAudit(found),
  });
}

async function showScores(bench: Workbench, live: LiveWiki, path?: string): Promise<void> {
  const pages = await reading(bench, live, (draft) => scorePages(draft, path));
  await showReport(bench, live, {
    title: "Staleness and quality",
    lines: [`${tallyScores(pages)}. ${SCALE}`],
    items: pages,
    badge: ({ staleness, quality, flagged }) => ({
      text: `${flagged ? "Flagged · " : ""}Staleness ${staleness.score} · Quality ${quality.score}`,
      tone: flagged ? "weakened" : "unresolved",
    }),
    draw(body, page, lead) {
      const table = body.createEl("table");
      for (const measure of MEASURES) {
        const { score, parts } = page[measure];
        const head = [capitalised(measure), score, measure === "staleness" ? `Volatility is ${page.volatility}` : ""];
        for (const cells of [head, ...parts.map(({ name, points, reason }) => [name, `${points}/25`, reason])]) {
          const row = table.createEl("tr");
          for (const cell of cells) row.createEl(cells === head ? "th" : "td", { text: String(cell) });
        }
      }
      lead(body.createDiv("litwiki-buttons"), "Open the page", page);
    },
    save: saveScores(pages),
  });
}
