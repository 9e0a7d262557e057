import { inertLine } from "../markdown/inert";
import { appendParagraph } from "../text/lines";
import type { Description } from "./plan";

const OPENING = "# Log\n\nEvery operation on this wiki, oldest first. Entries are only ever added.\n";
const LISTED_DETAILS = 50;

export function withLogEntry(log: string | null, today: string, { operation, subject, details }: Description): string {
  const rest = details.length - LISTED_DETAILS;
  const lines = [...details.slice(0, LISTED_DETAILS), ...(rest > 0 ? [`and ${rest} more`] : [])];
  const heading = `## [${today}] ${operation} | ${inertLine(subject)}`;
  const list = lines.map((line) => `- ${inertLine(line)}`).join("\n");
  return appendParagraph(log ?? OPENING, list === "" ? heading : `${heading}\n\n${list}`);
}
