import { serviceTitle } from "../../intake/resolve/look-up";
import { inertLine } from "../../markdown/inert";
import { doiUrl, normaliseDoi } from "../../text/identifiers";
import type { Source } from "../../wiki/sources/source";
import { type Notice, type NoticeKind, retractionOf } from "../../wiki/standing/notices";

export const NOTICE_TITLES: Record<NoticeKind, string> = {
  retraction: "Retracted",
  withdrawal: "Withdrawn",
  "partial-retraction": "Retracted in part",
  concern: "Expression of concern",
  correction: "Corrected",
  reinstatement: "Reinstated",
  published: "Published version",
  "new-version": "New version",
};

/** Where to read a notice. One that has no DOI of its own stands on the work's page. */
export function noticeAddress({ id, from }: Notice, { work }: Source): string | null {
  const doi = normaliseDoi(id ?? "");
  if (doi) return doiUrl(doi);
  if (from === "arxiv" && work.arxiv) return `https://arxiv.org/abs/${work.arxiv}${/^v\d+$/.test(id ?? "") ? id : ""}`;
  if (from === "pubmed" && /^\d+$/.test(work.pmid ?? "")) return `https://pubmed.ncbi.nlm.nih.gov/${work.pmid}/`;
  return work.doi && doiUrl(work.doi);
}

/** "Retracted on 2010-02-06 (10.5555/notice.1), according to Crossref." */
export function describeNotice({ kind, id, on, from }: Notice): string {
  const when = on === null ? "" : ` ${on.length > "YYYY-MM".length ? "on" : "in"} ${on}`;
  return `${NOTICE_TITLES[kind]}${when}${id === null ? "" : ` (${id})`}${from === null ? "" : `, according to ${serviceTitle(from)}`}.`;
}

/** As a sentence, or null for a work that stands. */
export function retractionRemark(source: Source): string | null {
  const notice = retractionOf(source);
  return notice && describeNotice(notice);
}

/** What follows a notice's title in a page: its date, a link to it, and who told of it. */
export function noticeParticulars(notice: Notice, source: Source): string {
  const { id, on, from } = notice;
  const [address, label] = [noticeAddress(notice, source), id && inertLine(id)];
  const link = address ? `[${label ?? "the paper's page"}](${address})` : label;
  const parts = [on && inertLine(on), link, from && `according to ${inertLine(serviceTitle(from))}`];
  return parts.filter(Boolean).join(" · ") || "no details are recorded";
}
