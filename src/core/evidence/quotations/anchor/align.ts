export interface Word {
  /** A hash of its letters. Two words that share one only make a passage seem a little nearer. */
  key: number;
  /** Its letters. */
  from: number;
  to: number;
  /** A sentence or a bracket starts or ends just before it. */
  followsBreak: boolean;
}

interface Alignment {
  /** The words of the text that the quotation stands for. */
  standing: Word[];
  /** How many of the quoted words are among them, in order. */
  shared: number;
  /** The text has other words in place of those that differ, and does not merely stop. */
  isAltered: boolean;
}

/** A long run of the paper's words costs little more than one, since people leave out whole clauses. */
const SCORE = { same: 2, other: -1, added: -1, firstLeftOut: -1.2, nextLeftOut: -0.1 };

/** Cuts a window of the text down to the words that a quotation stands for. */
export function align(wanted: readonly Word[], window: readonly Word[]): Alignment | null {
  // The longest run in common is the surest tie. From it the quotation is followed outwards.
  let [tie, runs] = [{ length: 0, quoted: 0, standing: 0 }, new Array<number>(window.length + 1).fill(0)];
  for (const [quoted, { key }] of wanted.entries()) {
    runs = [0, ...window.map((word, at) => (word.key === key ? (runs[at] ?? 0) + 1 : 0))];
    for (const [at, length] of runs.entries())
      if (length > tie.length) tie = { length, quoted: quoted + 1 - length, standing: at - length };
  }
  if (tie.length === 0) return null;
  const backwards = (words: readonly Word[], from: number): Word[] =>
    words
      .slice(0, from)
      .map((word, at) => ({ ...word, followsBreak: words[at + 1]?.followsBreak ?? false }))
      .reverse();
  const before = reach(backwards(wanted, tie.quoted), backwards(window, tie.standing));
  const after = reach(wanted.slice(tie.quoted + tie.length), window.slice(tie.standing + tie.length));
  return {
    standing: window.slice(tie.standing - before.length, tie.standing + tie.length + after.length),
    shared: before.shared + tie.length + after.shared,
    isAltered: before.isAltered || after.isAltered,
  };
}

/** How many of the text's words the quoted ones take up. Those that match nothing at the end take up no more than a sentence's rest. */
function reach(quoted: readonly Word[], text: readonly Word[]): { length: number; shared: number; isAltered: boolean } {
  interface Cell {
    score: number;
    shared: number;
    isLeavingOut: boolean;
  }
  const step = ({ score, shared }: Cell, gain: number): Cell => ({
    score: score + gain,
    shared: shared + Number(gain > 0),
    isLeavingOut: false,
  });
  const leavingOut = (cell: Cell): Cell => ({
    ...step(cell, cell.isLeavingOut ? SCORE.nextLeftOut : SCORE.firstLeftOut),
    isLeavingOut: true,
  });
  const start: Cell = { score: 0, shared: 0, isLeavingOut: false };
  let [row, best] = [[start], { ...start, quoted: 0, length: 0 }];
  for (let at = 0; at < text.length; at++) row.push(leavingOut(row[at] ?? start));
  for (const [at, { key }] of quoted.entries()) {
    const next = [step(row[0] ?? start, SCORE.added)];
    for (const [index, word] of text.entries()) {
      const paired = step(row[index] ?? start, word.key === key ? SCORE.same : SCORE.other);
      if (word.key === key && paired.score > best.score) best = { ...paired, quoted: at + 1, length: index + 1 };
      const ways = [paired, step(row[index + 1] ?? start, SCORE.added), leavingOut(next[index] ?? start)];
      next.push(ways.reduce((a, b) => (b.score > a.score ? b : a)));
    }
    row = next;
  }
  const rest = text.slice(best.length, best.length + quoted.length - best.quoted);
  const stop = rest.findIndex(({ followsBreak }) => followsBreak);
  const padding = stop < 0 ? rest.length : stop;
  const goesOnOtherwise = rest.length > 0 && !(padding === 0 && quoted[best.quoted]?.followsBreak);
  const differsWithin = best.shared < Math.max(best.quoted, best.length);
  return { length: best.length + padding, shared: best.shared, isAltered: differsWithin || goesOnOtherwise };
}
