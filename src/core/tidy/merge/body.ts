import { diffArrays } from "diff";
import { type Splice, applySplices } from "../../markdown/splice";
import { groupBy } from "../../text/collections";
import { withEndingsOf } from "../../text/lines";
import { type Piece, type Section, outlineOf, piecesOf } from "./outline";

/** Past this many differences two sections have no common order worth finding. */
const MOST_EDITS = 2000;

/** Says whether a piece of the other page is still to be carried, and counts it as carried. */
type Wanted = (piece: Piece) => boolean;

/**
 * Adds to a page what only the other says, each line in its section and beside its neighbours. No line of the page
 * changes. Between copies of one page a line may have been moved, so it counts as present in any section.
 */
export function withBodyOf(text: string, other: string, areCopies: boolean): string {
  const [ours, theirs] = [outlineOf(text), outlineOf(other)];
  const splices = sectionSplices(ours, theirs, areCopies ? surplus(piecesOf(ours), piecesOf(theirs)) : null);
  return withInserts(text, ours, splices);
}

/** Adds a section after the last one, and before the generated parts that end a page. */
export function withClosingSection(text: string, section: string): string {
  const page = outlineOf(text);
  return withInserts(text, page, inserted(endOfWriting(page), `\n\n${section}`));
}

/** Each insert starts with its line breaks and goes at the end of a line, or else at the very start of the body. */
function withInserts(text: string, page: Section, inserts: readonly Splice[]): string {
  const splices = [...groupBy(inserts, ({ from }) => from)].map(([at, here]) => {
    const added = here.map(({ insert }) => insert).join("");
    const isLineStart = at === page.start && /^$|[\n\ufeff]/.test(text.charAt(at - 1));
    const following = text.slice(at, at + 4).replace(/\r/g, "");
    // A new paragraph must not run into the line that follows it.
    const isCramped = added.includes("\n\n") && (isLineStart ? /^[^\n]/ : /^\n[^\n]/).test(following);
    const spaced = isLineStart ? `${added.slice(text[at - 1] === "\n" ? 1 : 2)}\n` : added;
    return { from: at, to: at, insert: withEndingsOf(text, isCramped ? `${spaced}\n` : spaced) };
  });
  return applySplices(text, splices);
}

function sectionSplices(ours: Section, theirs: Section, acrossPage: Wanted | null): Splice[] {
  const splices = pieceSplices(ours, theirs.pieces, acrossPage ?? surplus(ours.pieces, theirs.pieces));
  const unpaired = [...ours.children];
  const twins = theirs.children.map(({ name }) => {
    const index = unpaired.findIndex((child) => child.name === name);
    return index === -1 ? undefined : unpaired.splice(index, 1)[0];
  });
  const isWritten = (twin: Section | undefined): boolean => typeof twin?.heading === "string";
  let at = twins.some(isWritten) ? endOf({ ...ours, children: [] }) : endOfWriting(ours);
  for (const [index, child] of theirs.children.entries()) {
    const twin = twins[index];
    if (twin) at = endOf(twin);
    splices.push(...(twin ? sectionSplices(twin, child, acrossPage) : inserted(at, written(child, acrossPage))));
  }
  return splices;
}

function pieceSplices({ pieces, start }: Section, theirs: readonly Piece[], isWanted: Wanted): Splice[] {
  const wordings = (list: readonly Piece[]): string[] => list.map(({ wording }) => wording);
  const parts = diffArrays(wordings(pieces), wordings(theirs), { maxEditLength: MOST_EDITS }) ?? [
    { count: pieces.length, removed: true, added: false },
    { count: theirs.length, removed: false, added: true },
  ];
  const splices: Splice[] = [];
  let [shared, passed, read] = [0, 0, 0];
  for (const { count, added, removed } of parts) {
    if (!added) passed += count;
    if (!added && !removed) shared = passed;
    if (!removed) read += count;
    if (!added) continue;
    const run = theirs.slice(read - count, read).filter(isWanted);
    // Lines that continue a shared paragraph or list go to its end, and the rest after all that only we have.
    let end = shared;
    while (end < passed && pieces[end]?.continues) end++;
    const last = pieces[end - 1];
    // A block id names its paragraph only from the last line.
    const canContinue = shared > 0 && last?.isLine && (last.id === null || /^\s*([-+*]|\d+[.)]) /.test(last.text));
    const firstApart = canContinue ? run.findIndex(({ continues }) => !continues) : 0;
    const cut = firstApart === -1 ? run.length : firstApart;
    splices.push(
      ...inserted(last?.to ?? start, joined(run.slice(0, cut))),
      ...inserted(pieces[passed - 1]?.to ?? start, joined(run.slice(cut)).replace(/^\n+/, "\n\n")),
    );
  }
  return splices;
}

function surplus(ours: readonly Piece[], theirs: readonly Piece[]): Wanted {
  const counts = new Map<string, number>();
  const add = ({ wording }: Piece, amount: number): void =>
    void counts.set(wording, (counts.get(wording) ?? 0) + amount);
  for (const piece of theirs) add(piece, 1);
  for (const piece of ours) add(piece, -1);
  return (piece) => {
    add(piece, -1);
    return (counts.get(piece.wording) ?? 0) >= 0;
  };
}

function written({ heading, pieces, children }: Section, isWanted: Wanted | null): string {
  const own = joined(isWanted ? pieces.filter(isWanted) : pieces).replace(/^\n+/, "\n\n");
  return [heading === null ? "" : `\n\n${heading}`, own, ...children.map((child) => written(child, isWanted))].join("");
}

function joined(pieces: readonly Piece[]): string {
  return pieces.map(({ text, continues }) => `${continues ? "\n" : "\n\n"}${text}`).join("");
}

function inserted(at: number, insert: string): Splice[] {
  return insert === "" ? [] : [{ from: at, to: at, insert }];
}

function endOf({ children, pieces, start }: Section): number {
  const last = children.at(-1);
  return last ? endOf(last) : (pieces.at(-1)?.to ?? start);
}

function endOfWriting(section: Section): number {
  const last = section.children.findLastIndex(({ heading }) => heading !== null);
  return endOf({ ...section, children: section.children.slice(0, last + 1) });
}
