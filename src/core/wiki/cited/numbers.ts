/** When and where a reference says that its work appeared. */
interface Numbers {
  /** The likeliest first. A title or a page number can hold something like a year too. */
  years: number[];
  place: { volume: string; page: string } | null;
}

const YEAR = /(^|[^\d–-])(1[6-9]\d\d|20\d\d)(?![\d–]|-\d{1,4}(?![\d-]))[a-z]?(.?)/g;
const CONSULTED =
  /\b(?:accessed|retrieved|cited|visited|viewed|epub|consult\w+|acess?o|abgerufen)\b[^)\]]{0,24}?\d{4}/gi;
const ISSUE_OR_DAY =
  /\([^()]{0,16}\)|\b(?:no|nr|n|iss|issue|suppl|pt)\b[.º°]? ?\d+(?:[-–]\d+)?|№ ?\d+|\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) \d\d?(?=;)/gi;
const NUMBER = /(\d+)( ?[-–—] ?[A-Za-z]?\d+)?/g;
/** From this far before the end on, numbers are a volume and pages, and not a part of the title. */
const TAIL = 70;

export function numbersIn(reference: string): Numbers {
  const text = reference.replace(CONSULTED, "");
  const found = [...text.matchAll(YEAR)].map(({ 1: before = "", 2: year, 3: after = "", index }) => {
    const isBracketed = before === "(" || after === ")";
    const isInPhrase = /\p{Ll} $/u.test(text.slice(Math.max(0, index - 1), index + 1)) && !/[;)]/.test(after);
    const rank = isBracketed ? 0 : before === ":" || isInPhrase ? 2 : 1;
    return { year: Number(year), at: index + before.length, rank };
  });
  const [best, second] = found.sort((a, b) => a.rank - b.rank);
  if (!best) return { years: [], place: null };
  const isOpen = second && second.rank === best.rank && second.year !== best.year;
  const rest = `${text.slice(0, best.at)}y${text.slice(best.at + 4)}`;
  return { years: isOpen ? [best.year, second.year] : [best.year], place: placeIn(rest.slice(-TAIL)) };
}

function placeIn(tail: string): Numbers["place"] {
  const withoutIssue = tail
    .replace(/(\d)(?:, |\.)\d{1,2} (?=\([^()]{0,12}y\)[,:] \d)/, "$1 ")
    .replace(ISSUE_OR_DAY, " ");
  const numbers = [...withoutIssue.matchAll(NUMBER)];
  const range = numbers.findLastIndex((number) => number[2] !== undefined);
  const at = range > 0 ? range : numbers.length - 1;
  const [volume, page] = [numbers[at - 1], numbers[at]];
  if (!volume || !page || page.index - volume.index > 24) return null;
  return { volume: volume[1] ?? "", page: page[1] ?? "" };
}
