import { listed } from "../../text/wording";

/** Gravest first. A page has the gravest verdict of its reasons. */
const VERDICTS = ["contradicted", "weakened", "unresolved", "supported"] as const;
export type AuditVerdict = (typeof VERDICTS)[number];

/** Paths are from the wiki's folder, and lines are counted from 1. */
export interface Spot {
  path: string;
  line: number;
}

/** One thing that was found, at the place in the page or manuscript that it bears on. */
export interface Reason extends Spot {
  verdict: AuditVerdict;
  /** In whole sentences of plain text. */
  text: string;
  /** What bears it out: a kept copy, with a PDF's page, or another page, with a line. */
  evidence: { path: string; page?: number | null; line?: number } | null;
}

export type Finding = Omit<Reason, keyof Spot>;

export function finding(verdict: AuditVerdict, text: string, evidence: Reason["evidence"] = null): Finding {
  return { verdict, text, evidence };
}

export function placed({ path, line }: Spot, findings: readonly Finding[]): Reason[] {
  return findings.map((each) => ({ ...each, path, line }));
}

export function gravestFirst<Item extends { verdict: AuditVerdict }>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict));
}

/** "1 contradicted and 4 supported". */
export function tallyVerdicts(items: readonly { verdict: AuditVerdict }[]): string {
  return listed(
    VERDICTS.flatMap((verdict) => {
      const count = items.filter((item) => item.verdict === verdict).length;
      return count === 0 ? [] : `${count} ${verdict}`;
    }),
  );
}

/** Such as "vale2021tidal.pdf, PDF p. 4". */
export function evidenceLabel({ path, page }: NonNullable<Reason["evidence"]>): string {
  return path.slice(path.lastIndexOf("/") + 1) + (page ? `, PDF p. ${page}` : "");
}
