import { inertLine } from "../../markdown/inert";
import { table } from "../../markdown/rows";
import { atMost, capitalised, counted } from "../../text/wording";
import { type Link, fileReport } from "../../wiki/new-pages";
import type { Operation } from "../../wiki/wiki-draft";
import type { Audit, Audited } from "./audit";
import { MEASURES, SCALE, type Scored, tallyScores } from "./librarian/librarian";
import { type Reason, evidenceLabel, tallyVerdicts } from "./reason";

/** More than anyone reads, and few enough that the page opens quickly. */
const MOST = { pages: 200, reasons: 40 };

export function summaryOf({ pages }: Audit): string {
  return pages.length === 0
    ? "Nothing to audit: no page here has notes, extracts or prose of its own"
    : `${counted(pages.length, "page")}: ${tallyVerdicts(pages)}`;
}

/** Each gives the path of the report. */
export function saveAudit(audit: Audit): Operation<string> {
  return saving("audit", summaryOf(audit), (link) => {
    const row = ({ verdict, text, path, line, evidence }: Reason): string => {
      const shown =
        evidence && link(evidence.path, evidenceLabel(evidence), evidence.page ? `#page=${evidence.page}` : "");
      const places = [link(path, `line ${line}`), ...(shown ? [shown] : [])];
      return `- **${capitalised(verdict)}.** ${inertLine(text)} (${places.join("; ")})`;
    };
    const section = ({ path, title, verdict, reasons }: Audited): string =>
      `## ${capitalised(verdict)}: ${link(path, title)}\n\n${atMost(MOST.reasons, reasons, row).join("\n")}`;
    return [...audit.limits.map(inertLine), ...atMost(MOST.pages, audit.pages, section)];
  });
}

export function saveScores(pages: readonly Scored[]): Operation<string> {
  return saving("librarian", tallyScores(pages), (link) => {
    const section = (page: Scored): string => {
      const rows = MEASURES.flatMap((measure) => [
        [
          `**${capitalised(measure)}**`,
          `**${page[measure].score}**`,
          measure === "staleness" ? `Volatility is ${page.volatility}.` : "",
        ],
        ...page[measure].parts.map(({ name, points, reason }) => [name, String(points), inertLine(reason)]),
      ]);
      const heading = `## ${page.flagged ? "Flagged: " : ""}${link(page.path, page.title)}`;
      return [heading, "", ...table(["Part", "Points", "Why"], rows)].join("\n");
    };
    return [SCALE, ...atMost(MOST.pages, pages, section)];
  });
}

function saving(name: string, summary: string, body: (link: Link) => string[]): Operation<string> {
  return {
    name,
    async run(draft) {
      const [wiki, { today }] = [await draft.wiki(), draft];
      const path = fileReport(draft, wiki, name, (link) => [
        `# ${name === "audit" ? "Audit" : "Scores"} of ${today}`,
        `${summary}. This page records that day, and is not kept up to date.`,
        ...body(link),
      ]);
      return { subject: `saved a report (${summary})`, result: path };
    },
  };
}
