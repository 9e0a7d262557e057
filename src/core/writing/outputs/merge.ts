import { diffArrays } from "diff";
import { wording } from "../../markdown/auto-blocks";
import { addTo } from "../../text/collections";
import { quickHash } from "../../text/hash";
import { MARK } from "../../upkeep/retract/marks";

/** A line that is not blank, with the blank ones before it. */
export interface Line {
  text: string;
  print: string;
}

const INDENTED = /^(?:[ \t]*\r?\n)*(?:\t| {2})/;

export function linesOf(body: string): Line[] {
  const lines: Line[] = [];
  let blanks = "";
  for (const line of body.match(/[^\n]*\n|[^\n]+/g) ?? []) {
    if (line.trim() === "") blanks += line;
    else {
      const isApart = blanks !== "" && lines.length > 0;
      const text = blanks + (line.endsWith("\n") ? line : `${line}\n`);
      // The wiki itself may add the mark of a retraction.
      lines.push({ text, print: quickHash(`${isApart} ${wording(line.replace(MARK, ""))}`) });
      blanks = "";
    }
  }
  return lines;
}

/**
 * Brings what has changed between two makings into the page as the user has it. `base` has the prints of the earlier
 * making. Only a line that still reads as it was made can go, and one that the user deleted stays away.
 * `beside` counts the new lines that stand where the user has rewritten, annotated or deleted the old ones.
 */
export function merged(base: string[], mine: readonly Line[], next: readonly Line[]): { text: string; beside: number } {
  const [theirs, ours] = [changesTo(base, mine), changesTo(base, next)];
  const written = new Set([...theirs.added.values()].flat().map(({ print }) => print));
  const held = annotated(theirs, ours);
  const heldPrints = new Set([...held].map((at) => base[at]));
  let [text, beside] = ["", 0];
  for (let at = 0; at <= base.length; at++) {
    const fresh = (ours.added.get(at) ?? []).filter(
      ({ print }) => !heldPrints.has(print) && (!written.has(print) || base.includes(print)),
    );
    const own = theirs.added.get(at) ?? [];
    let end = at;
    while (end < base.length && !ours.kept.has(end)) end++;
    if (base.slice(at, end).some((_, offset) => !theirs.kept.has(at + offset) || held.has(at + offset)))
      beside += fresh.length;
    // What the user added after a line stays with that line, and a rewording follows the new line that it answers to.
    const inOrder = theirs.kept.has(at) || at === base.length ? [...own, ...fresh] : [...fresh, ...own];
    const [kept, made] = [theirs.kept.get(at), ours.kept.get(at)];
    // The page's own line keeps its spacing, and its links as a rename left them.
    for (const line of [...inOrder, ...(kept && (made || held.has(at)) ? [kept] : [])]) text += line.text;
  }
  return { text, beside };
}

/** By place in `base`: the lines that are still there, and those that stand before that place or in its stead. */
interface Changes {
  kept: Map<number, Line>;
  added: Map<number, Line[]>;
}

/** The places of rows that would go from above a note indented under them, which would then seem to be on another paper. */
function annotated(theirs: Changes, ours: Changes): Set<number> {
  const held = new Set<number>();
  for (const [at, [note]] of theirs.added) {
    let row = at - 1;
    while (INDENTED.test(theirs.kept.get(row)?.text ?? "")) row--;
    if (INDENTED.test(note?.text ?? "") && theirs.kept.has(row) && !ours.kept.has(row))
      while (row < at) held.add(row++);
  }
  return held;
}

function changesTo(base: string[], lines: readonly Line[]): Changes {
  const [kept, added] = [new Map<number, Line>(), new Map<number, Line[]>()];
  let [at, start, next] = [0, 0, 0];
  const prints = lines.map(({ print }) => print);
  for (const change of diffArrays(base, prints)) {
    if (change.removed) at += change.count;
    else
      for (const line of lines.slice(next, (next += change.count))) {
        if (change.added) addTo(added, start, line);
        else {
          kept.set(at++, line);
          start = at;
        }
      }
  }
  return { kept, added };
}
