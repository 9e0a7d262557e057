import { inertLine, visibleLine } from "../../markdown/inert";
import { applySplices } from "../../markdown/splice";
import { Refusal } from "../../refusal";
import { oneLine, withEndingsOf } from "../../text/lines";
import { EXTRACT_LABELS, type Extract, type ExtractLabel, plainLine, readExtracts } from "../../wiki/sources/extracts";
import type { Operation } from "../../wiki/wiki-draft";
import { OWN_LABELS, type OwnLines, fieldOf, requireClosed, saysThat, unreadable } from "./write";

const LONGEST_LINE = 5_000;

/** Sets the restatement, caveat or rule of an extract. One that is not given stays, and an empty one is removed. */
export function annotateExtract(reference: string, id: string, lines: OwnLines): Operation {
  return {
    name: "extract",
    isFilingOnly: !holdsLinks(lines),
    async run(draft) {
      const source = (await draft.wiki()).requireSource(reference);
      requireShort(lines);
      requireExtract(await draft.text(source.path), source.key, id);
      await draft.edit(source.path, (text) => withOwnLines(text, id, lines));
      return { subject: `edited ${source.key}#^${id}`, result: null };
    },
  };
}

export function requireExtract(text: string, key: string, id: string): Extract & { id: string } {
  const extracts = readExtracts(text);
  const extract = extracts.find((each) => each.id === id);
  if (extract) return { ...extract, id };
  const ids = extracts.flatMap((each) => each.id ?? []);
  throw new Refusal(`${key} has no extract ${id}. It has ${ids.slice(0, 20).join(", ") || "none"}.`);
}

/** As they are written, for editing. */
export function ownLinesOf(text: string, { labelledAt }: Extract): OwnLines {
  const written = (label: ExtractLabel): string => {
    const lines = labelledAt.filter((line) => line.label === label).map(({ from, to }) => text.slice(from, to));
    return oneLine(lines.map((line) => line.replace(/^\*\*\w+(?::\*\*|\*\*:)|\n[ \t]*>/g, " ")).join(" "));
  };
  return Object.fromEntries(OWN_LABELS.map((label) => [fieldOf(label), written(label)]));
}

/** A line that would say the same is left as it is written. */
export function withOwnLines(text: string, id: string, lines: OwnLines): string {
  requireClosed(lines);
  const find = (page: string): Extract | undefined => readExtracts(page).find((each) => each.id === id);
  const edited = OWN_LABELS.reduce((page, label) => {
    const [extract, given] = [find(page), lines[fieldOf(label)]];
    if (!extract || given === undefined) return page;
    const line = visibleLine(given ?? "");
    if (line === ownLinesOf(page, extract)[fieldOf(label)]) return page;
    const next = withLine(page, extract, label, line);
    if (!saysThat(find(next), label, line)) throw unreadable();
    return next;
  }, text);
  const result = find(edited);
  if (!result || (result.quotations.length === 0 && !result.labelled.Restated && !result.labelled.Comment))
    throw new Refusal("an extract needs a quotation or a restatement");
  return edited;
}

/** Adds a highlight's note to the extract at `index`, after any comment that it has. */
export function withComment(text: string, index: number, comment: string): string {
  const [extract, line] = [readExtracts(text)[index], inertLine(comment)];
  if (!extract || ` ${extract.labelled.Comment ?? ""} `.includes(` ${plainLine(line)} `)) return text;
  const end = extract.labelledAt.findLast(({ label }) => label === "Comment")?.to;
  return end === undefined
    ? withLine(text, extract, "Comment", line)
    : applySplices(text, [{ from: end, to: end, insert: ` — ${line}` }]);
}

/** What a page links to can show in generated blocks. Nothing else of an extract does. */
export function holdsLinks(lines: OwnLines): boolean {
  return OWN_LABELS.some((label) => lines[fieldOf(label)]?.includes("["));
}

export function requireShort(lines: OwnLines): void {
  if (OWN_LABELS.some((label) => (lines[fieldOf(label)]?.length ?? 0) > LONGEST_LINE))
    throw new Refusal(`A line of an extract can have at most ${LONGEST_LINE} characters. Put the rest under Notes.`);
}

function withLine(text: string, extract: Extract, label: ExtractLabel, line: string): string {
  const { labelledAt, quotations } = extract;
  const written = `**${label}:** ${line}`;
  const own = labelledAt.filter((each) => each.label === label);
  if (own.length > 0) {
    const splices = own.map(({ from, to }, index) => {
      if (index === 0 && line !== "") return { from, to, insert: written };
      const end = text.lastIndexOf("\n", from);
      return { from: text[end - 1] === "\r" ? end - 1 : end, to, insert: "" };
    });
    return applySplices(text, splices);
  }
  const following = labelledAt.find((each) => EXTRACT_LABELS.indexOf(each.label) > EXTRACT_LABELS.indexOf(label));
  const titleEnd = extract.from + text.slice(extract.from, extract.to).search(/\r?\n|$/);
  const at = following?.from ?? labelledAt.at(-1)?.to ?? quotations.at(-1)?.to ?? titleEnd;
  const gap = labelledAt.length === 0 && quotations.length > 0 ? "\n>" : "";
  const insert = following ? `${written}\n> ` : `${gap}\n> ${written}`;
  return applySplices(text, [{ from: at, to: at, insert: withEndingsOf(text, insert) }]);
}
