import type { Piece } from "./outline";

/** Text that must travel together: a paragraph, a list item with its children, an extract with the lines after it. */
export interface Unit {
  /** A "lead" is an extract, another quotation or a title. */
  kind: "lead" | "item" | "row" | "paragraph";
  head: [Piece, ...Piece[]];
  /** What depends on the head for its meaning. */
  children: Unit[];
}

const ITEM = /^\s*([-+*]|\d+[.)])(\s|$)/;
const TABLE_RULE = /^(?=.*\|)[\s|:]*-[\s|:-]*$/;
/** A label or a question, perhaps in bold. */
const ANNOUNCES = /[:?：？][*_=\s]*$/;

export function unitsOf(pieces: readonly Piece[]): Unit[] {
  const units: Unit[] = [];
  let next = 0;
  const takeWhile = (belongs: (piece: Piece) => boolean): Piece[] => {
    const from = next;
    for (let piece = pieces[next]; piece && belongs(piece); piece = pieces[next]) next++;
    return pieces.slice(from, next);
  };
  const take = (first: Piece): Unit => {
    next++;
    if (isLead(first)) {
      const below = takeWhile((piece) => !isTitle(piece) && (isTitle(first) || !isLead(piece)));
      return { kind: "lead", head: [first], children: unitsOf(below) };
    }
    const rest = takeWhile((piece) => piece.isTight && !isItem(piece) && !isLead(piece));
    if (isItem(first)) {
      const below = takeWhile(
        (piece) => indentOf(piece) > indentOf(first) || (piece.isTight && !isItem(piece) && !isLead(piece)),
      );
      return { kind: "item", head: [first, ...rest], children: unitsOf(below) };
    }
    const [rule, ...rows] = rest;
    if (rule && TABLE_RULE.test(rule.text) && rows.every(({ text, id }) => text.includes("|") && id === null)) {
      const children = rows.map((row): Unit => ({ kind: "row", head: [row], children: [] }));
      return { kind: "paragraph", head: [first, rule], children };
    }
    const children: Unit[] = [];
    for (let piece = pieces[next]; piece && isItem(piece); piece = pieces[next]) children.push(take(piece));
    const answer = pieces[next];
    if (children.length === 0 && answer && ANNOUNCES.test((rest.at(-1) ?? first).text)) children.push(take(answer));
    return { kind: "paragraph", head: [first, ...rest], children };
  };
  for (let piece = pieces[next]; piece; piece = pieces[next]) units.push(take(piece));
  return units;
}

export function piecesIn({ head, children }: Unit): Piece[] {
  return [...head, ...children.flatMap(piecesIn)];
}

function isItem({ text }: Piece): boolean {
  return ITEM.test(text);
}

function isTitle({ text }: Piece): boolean {
  return text.startsWith("# ");
}

function isLead(piece: Piece): boolean {
  return piece.text.startsWith(">") || isTitle(piece);
}

function indentOf({ text }: Piece): number {
  return text.slice(0, text.search(/\S/)).replace(/\t/g, "    ").length;
}
