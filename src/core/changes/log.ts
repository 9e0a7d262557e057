import { inertLine } from "../markdown/inert";
import { appendParagraph } from "../text/lines";
import { atMost } from "../text/wording";
import type { Description } from "./plan";

const OPENING = "# Log\n\nEvery operation on this wiki, oldest first. Entries are only ever added.\n";
const LISTED_DETAILS = 50;

export function withLogEntry(log: string | null, today: string, { operation, subject, details }: Description): string {
  const lines = atMost(LISTED_DETAILS, details, (line) => line, "");
  const heading = `## [${today}] ${operation} | ${inertLine(subject)}`;
  const list = lines.map((line) => `- ${inertLine(line)}`).join("\n");
  return appendParagraph(log ?? OPENING, list === "" ? heading : `${heading}\n\n${list}`);
}
