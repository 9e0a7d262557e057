// What programs are told, by the command line and by the tools for agents alike.

import type { Answer, Hit } from "../../discovery/search/search";
import { type Verdict, describeVerdict, placeName } from "../../evidence/quotations/verdict";
import type { Range } from "../../markdown/splice";
import type { Finding } from "../../upkeep/lint/rule";

export function answerJson({ hits, contradictions, missing, remarks }: Answer): object {
  const hitJson = ({ key, link, score, passage, path, title, line, copy, setAside, retracted }: Hit): object => {
    return {
      key,
      link,
      score,
      snippet: passage.text || null,
      page: copy?.page ?? null,
      path,
      title: title.text,
      line,
      copy: copy?.path ?? null,
      setAside,
      retracted,
    };
  };
  return {
    hits: hits.map(hitJson),
    contradictions: contradictions.map(({ page, other, debate }) => ({
      path: page.path,
      other: other?.path ?? null,
      debate: debate?.path ?? null,
    })),
    missing,
    remarks,
  };
}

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

export function findingJson({ id, code, severity, path, line, message, fixes }: Finding): object {
  const offered = fixes.map(({ label, needsChoice }) => ({ label, safe: !needsChoice }));
  return { code, severity, path, line, message, id, fixes: offered };
}
