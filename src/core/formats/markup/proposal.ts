import { splitNames } from "../../wiki/sources/people";
import type { Work } from "../../wiki/sources/work";
import { parseIssued } from "../records/dates";
import { personOf } from "../records/values";

const HEADER_LENGTH = 4000;
const FIELD = /^[ \t]*(?:[-*] |:)?([A-Za-z][\w -]{0,30}): *(.*(?:\n[ \t]+(?![\w -]{1,30}:)\S.*)*)/gm;
const SERIES = /^(?:bip|pep|eip|erc|rfc|slip|nep|jep|kep|sip|cip|aip|bolt)$/;

/** The details in the header of a BIP, a PEP, an EIP or an RFC. Null for a text that opens with none. */
export function readProposal(text: string): Partial<Work> | null {
  const [header = "", ...following] = text
    .slice(0, HEADER_LENGTH)
    .trimStart()
    .split(/\n\s*\n/);
  const fields = new Map(
    Array.from(header.matchAll(FIELD), ([, name = "", value = ""]) => [name.toLowerCase(), value]),
  );
  const field = (...names: string[]): string => names.map((name) => fields.get(name)).find(Boolean) ?? "";
  const rfc = /^Request for Comments: *(\d+)/im.exec(header)?.[1];
  if (rfc) return ietf(rfc, header, following[0] ?? "");
  const [series, number] = [...fields].find(([name, value]) => SERIES.test(name) && /^\d+$/.test(value.trim())) ?? [];
  const title = field("title", "feature name")
    .replace(/^(["'`])(.*)\1$/, "$2")
    .replace(/\s+/g, " ");
  if (title === "" || !(series ?? fields.has("start date"))) return null;
  const names = field("author", "authors")
    .replace(/<[^<>]*>|\([^()]*\)|"/g, "")
    .split("\n")
    .flatMap(splitNames);
  return {
    entryType: "techreport",
    title,
    authors: names.map(personOf),
    ...parseIssued(field("created", "assigned", "start date", "date")),
    venue: series?.toUpperCase() ?? "RFC",
    issue: number?.trim() ?? null,
  };
}

/** Authors, their employers and the date stand in a column on the right. The title is centred below. */
function ietf(number: string, header: string, title: string): Partial<Work> {
  const right = header.split("\n").map((line) => line.trim().split(/ {2,}/).at(-1) ?? "");
  const names = right.filter((line) => /^(?:\p{Lu}\.[ -]?)+ \p{L}/u.test(line));
  return {
    entryType: "techreport",
    title: title.trim().replace(/\s+/g, " ") || null,
    authors: names.map((name) => personOf(name.replace(/, Ed(?:\.|itor)$/, ""))),
    ...parseIssued(right.findLast((line) => /^(?:\d\d? )?[A-Z][a-z]+ (?:\d\d?, )?\d{4}$/.test(line)) ?? ""),
    venue: "RFC",
    issue: number,
  };
}
