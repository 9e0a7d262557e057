import type { Range, Splice } from "../../../markdown/splice";
import { unique } from "../../../text/collections";
import { writtenKey } from "../../citing/citations";
import { locatorAt } from "../../manuscript/read/markdown/locators";
import { rangesOf } from "../../manuscript/read/scan";

/** A link to a work, or several that stand together and name the same one. */
export interface Cite extends Range {
  key: string;
  /** Such as "p. 104". */
  places: string[];
  /** A label in the writer's own words, which stays in the sentence. */
  words: string;
  /** It leads to a place in the work, and so may follow a link to the work itself. */
  isPlace: boolean;
  /** Matches the end of a text that has just named the authors. */
  named: RegExp | null;
}

const BETWEEN = /^[ \t]*\n?(?:[,;·]\s*)?((?:and|&)\s+)?$/;
const OPENS_CLAUSE = /(?:^|\n\n|[|→—–:·]|<br\/?>|\n[ \t>]*(?:[-*+>]|\d+[.)]|#+) )[\s*_]*$/;
const AFTER_STOP = /[.!?,;]["”’*_)]*\s+[*_]*$/;
const LEADS_TO_NAME =
  /(?:^|[^\p{L}])(?:by|in|of|to|from|on|and|or|but|with|see|also|than|as|that|while|whereas|(?:un)?like|after|per|both|against|between|including|cf\.|e\.g\.,?|(?:follow|extend|contradict|support|confirm)(?:s|ed|ing)?|cites?|supersedes?)\s+[*_]*$/iu;
const GOES_ON = /^[*_]*(?:['’]s|,?\s?[ \t]*[“"]?\p{Ll})/u;
/** As in "Citing [[a]], [[b]] write…". */
const PARTICIPLE = /(?:[.!?]["”’]?\s+|\n[ \t>*-]*)\p{Lu}\p{Ll}+ing\s+$/u;
/** What follows the subject of a sentence. */
const REPORTS =
  /^ (?:[“"]|(?:write|wrote|report|f(?:i|ou)nd|show|argue|propose|claim|note|conclude|disagree)(?:s|e?d)?\b)/;
const ENCLOSURE = /\([^()[\]@]{1,1000}\)|\[[^()[\]@]{1,1000}\](?![([{])/g;
const REACH = 200;

/** Writes citations as their sentences need them. `prose` is the text with links, code and mathematics filled in. */
export function citationSplices(prose: string, links: readonly Cite[]): Splice[] {
  const groups = grouped(prose, joined(prose, links));
  const splices: Splice[] = [];
  const enclosures = rangesOf(prose, ENCLOSURE);
  for (let [index, next] = [0, 0]; index < groups.length;) {
    const group = groups[index] as Group;
    while ((enclosures[next]?.to ?? Infinity) <= group.from) next++;
    const around = enclosures[next];
    let end = index;
    while (around && around.from < group.from && (groups[end]?.to ?? Infinity) < around.to) end++;
    const inside = groups.slice(index, end);
    const whole = around && inside.length > 0 ? enclosed(prose, around, inside) : null;
    splices.push(...(whole ?? (inside.length > 0 ? inside : [group]).flatMap((each) => standing(prose, each))));
    index = Math.max(end, index + 1);
  }
  return splices;
}

interface Group extends Range {
  cites: Cite[];
}

/** A work takes in the places that follow it: "[[work]], [[page]]", "[[work]] ([[page]])" and "[[work]], p. 4". */
function joined(prose: string, links: readonly Cite[]): Cite[] {
  const cites: Cite[] = [];
  for (const link of links) {
    const last = cites.at(-1);
    const gap = last?.key === link.key && link.isPlace ? prose.slice(last.to, link.from) : "x";
    const isEnclosed = /^ ?\($/.test(gap) && prose[link.to] === ")";
    if (last && (isEnclosed || /^[,;]? ?$/.test(gap)) && link.words === "")
      Object.assign(last, { to: link.to + Number(isEnclosed), places: [...last.places, ...link.places] });
    else cites.push({ ...link });
    withTypedPlace(prose, cites.at(-1) as Cite);
  }
  return cites;
}

function withTypedPlace(prose: string, cite: Cite): void {
  const opening = /^(?: ?\(|(?=,| ?(?:pp?\.|§)))/.exec(prose.slice(cite.to, cite.to + 5))?.[0];
  const typed = opening === undefined ? null : locatorAt(prose, cite.to + opening.length, false);
  if (!typed || !/\d|\./.test(typed.text) || (opening && prose[typed.to] !== ")")) return;
  cite.to = typed.to + Number(opening !== "");
  if (!typed.text.startsWith("PDF")) cite.places = [typed.text];
}

function grouped(prose: string, cites: readonly Cite[]): Group[] {
  const groups: Group[] = [];
  for (const cite of cites) {
    const last = groups.at(-1);
    const between = last && cite.words === "" ? BETWEEN.exec(prose.slice(last.to, cite.from)) : null;
    // In "… fell [[a]] and [[b]] found …" the second starts a clause.
    const after = prose.slice(cite.to, cite.to + 20);
    if (last && between && !(between[1] ? GOES_ON : REPORTS).test(after)) {
      last.cites.push(cite);
      last.to = cite.to;
    } else groups.push({ from: cite.from, to: cite.to, cites: [cite] });
  }
  return groups;
}

/** The writer's parentheses become the citation's own, and the words in them its prefixes and suffixes. */
function enclosed(prose: string, around: Range, groups: readonly Group[]): Splice[] | null {
  const gaps = groups.slice(1).map(({ from }, index) => prose.slice(groups[index]?.to, from));
  const inner = prose.slice(around.from, around.to);
  const stops =
    inner.split(";").length -
    1 -
    groups.reduce((sum, { from, to }) => sum + prose.slice(from, to).split(";").length - 1, 0);
  if (/\n\s*\n|\|/.test(inner) || stops !== gaps.length || !gaps.every((gap) => gap.includes(";"))) return null;
  const before = prose.slice(Math.max(0, around.from - REACH), around.from);
  return [
    { from: around.from, to: around.from + 1, insert: `${spaceAfter(before)}[` },
    ...groups.map((group) => {
      const words = group.cites[0]?.words;
      return {
        ...group,
        insert: (words ? `${words}, ` : "") + listOf(group, group.from === around.from + 1 ? before : ""),
      };
    }),
    { from: around.to - 1, to: around.to, insert: closing(prose, around.to) },
  ];
}

function standing(prose: string, group: Group): Splice[] {
  const { from, to, cites } = group;
  const [before, after] = [prose.slice(Math.max(0, from - REACH), from), prose.slice(to, to + REACH)];
  const [{ words, named }] = cites as [Cite];
  const isInText =
    OPENS_CLAUSE.test(before) ||
    LEADS_TO_NAME.test(before) ||
    PARTICIPLE.test(before) ||
    /^['’]s/.test(after) ||
    (AFTER_STOP.test(before) && GOES_ON.test(after));
  if (isInText && words === "" && !named?.test(before)) return cites.map((cite) => inText(prose, cite));
  const list = listOf(group, words || before);
  // A citation in Pandoc's own syntax may stand next to it.
  const [earlier, later] = [words ? null : /\[-?@[^[\]]*(\] ?)$/.exec(before)?.[1], /^ ?\[(?=-?@)/.exec(after)?.[0]];
  const opening = earlier ? "; " : words ? `${words} [` : `${spaceAfter(before)}[`;
  return [
    {
      from: from - (earlier?.length ?? 0),
      to: to + (later?.length ?? 0),
      insert: opening + list + (later ? "; " : closing(prose, to)),
    },
  ];
}

function inText(prose: string, cite: Cite): Splice {
  const [place, after] = [placeOf(cite.places), prose.slice(cite.to, cite.to + 2)];
  // A bare key would run on into what follows, and "@key." at the start of a line numbers an example.
  const startsLine = /\n[ \t>]*(?:[-*+] |\d+[.)] )?\(?$/.test(prose.slice(Math.max(0, cite.from - 20), cite.from));
  const needsBraces =
    place === "" && (/^[:.#$%&+?<>~/-]?[\p{L}\p{N}_]/u.test(after) || (startsLine && /^[.)]/.test(after)));
  const key = needsBraces ? `{${cite.key}}` : writtenKey(cite.key, "pandoc");
  return { ...cite, insert: `@${key}${place && ` [${place}${closing(prose, cite.to)}`}` };
}

function listOf({ cites }: Group, before: string): string {
  return unique(cites.map(({ key }) => key))
    .map((key, index) => {
      const place = placeOf(cites.flatMap((cite) => (cite.key === key ? cite.places : [])));
      const isNamed = index === 0 && cites[0]?.named?.test(before);
      return `${isNamed ? "-" : ""}@${writtenKey(key, "pandoc")}${place && `, ${place}`}`;
    })
    .join("; ");
}

function placeOf(all: readonly string[]): string {
  const places = unique(all.filter(Boolean));
  const arePages = places.length > 1 && places.every((place) => /^pp?\. /.test(place));
  return arePages ? `pp. ${places.map((place) => place.replace(/^pp?\. /, "")).join(", ")}` : places.join(", ");
}

function spaceAfter(before: string): string {
  return /[^\s(*_]$/.test(before) ? " " : "";
}

/** A bracket straight before another, or before a parenthesis, would make a link. */
function closing(prose: string, at: number): string {
  return /^(?:[({]|\[[^^])/.test(prose.slice(at, at + 2)) ? "] " : "]";
}
