import { fold } from "../../text/fold";
import { isOrganisationName, isParticle } from "../../wiki/sources/people";
import { type TitleComparison, type TitleRelation, compareTitles, endsAsNotice, opensAsPart } from "./titles";

/** A reference with a hundred authors is shorter. */
const LONGEST = 3000;
const MOST_COMPARED = 8;
const LEAST_ALIKE_REST = 0.7;
const AMONG_NAMES = /^(and|und|et|others|eds?|editors?)$/;
const FIELD_MARK = /[.?!;"“”„«»*_()[\]。，《》「」]|\s['‘]|['’][\s,]/;
/** After a comma, any other word in lower case goes on with the title. */
const OPENS_A_FIELD = /^(\P{Ll}|(in|vol|pp|ed|eds|\p{L}+[Xx]iv|preprint|to|submitted|unpublished|edited)$)/u;

interface Word {
  folded: string;
  /** A field of the reference may start here. */
  opensField: boolean;
  /** A name or a year of the work, or "al.". */
  isLandmark: boolean;
  /** In lower case, and no part of a list of names. */
  isProse: boolean;
}

interface Span {
  start: number;
  end: number;
  bound: number;
}

interface TitleInReference extends TitleComparison {
  /** The words of the reference outside the title, among which the author and the year must stand. */
  rest: string[];
}

/**
 * Finds the stretch of a reference that is most like a title. It must be whole fields, so that a title is not found
 * inside a longer one. `landmarks` are names and years, which part the fields of a reference typed without punctuation.
 */
export function titleInReference(reference: string, title: readonly string[], landmarks: string[]): TitleInReference {
  const words = wordsOf(reference, new Set(landmarks));
  const folded = words.map((word) => word.folded);
  const edges = [...words.flatMap(({ opensField }, index) => (opensField ? [index] : [])), words.length];
  let best: TitleInReference = { relation: "other", similarity: 0, rest: folded };
  for (const { start, end, bound } of spansLike(title, folded, edges).slice(0, MOST_COMPARED)) {
    if (bound <= best.similarity) break;
    const comparison = compareTitles(folded.slice(start, end), title);
    if (comparison.similarity <= best.similarity) continue;
    const [before, after] = [folded.slice(0, start), folded.slice(end)];
    let relation = comparison.relation === "same" ? relationAmid(before, after) : comparison.relation;
    if (relation === "same" && followsAnotherTitle(words.slice(0, start))) relation = "other";
    const breaks = edges.flatMap((edge) => (edge > start && edge < end ? [edge - start] : []));
    if (relation === "same" && borrowsField(folded.slice(start, end), breaks, title)) relation = "longer";
    // A stretch that is not the title may well hold the author and the year.
    best = { ...comparison, relation, rest: comparison.relation === "other" ? folded : [...before, ...after] };
  }
  return best;
}

/** Runs of whole fields, the likeliest first. Counting letters gives a quick upper bound of their similarity. */
function spansLike(title: readonly string[], words: readonly string[], edges: readonly number[]): Span[] {
  const letters = title.join("").split("");
  const wanted = new Map<string, number>();
  for (const letter of letters) wanted.set(letter, (wanted.get(letter) ?? 0) + 1);
  const isEdge = new Set(edges);
  const spans: Span[] = [];
  for (const start of edges) {
    const left = new Map(wanted);
    for (let [end, length, shared] = [start, 0, 0]; end < words.length && length <= 2 * letters.length + 40;) {
      for (const letter of (words[end++] ?? "").split("")) {
        const count = left.get(letter) ?? 0;
        if (count > 0) shared++;
        left.set(letter, count - 1);
        length++;
      }
      if (isEdge.has(end)) spans.push({ start, end, bound: (2 * shared) / (length + letters.length) });
    }
  }
  return spans.sort((a, b) => b.bound - a.bound);
}

/** A title that is found may be that of the paper which a comment is about, or of a series. */
function relationAmid(before: readonly string[], after: readonly string[]): TitleRelation {
  const [next = "", then = "and"] = after;
  if (endsAsNotice(before) || /^(erratum|corrigendum|correction|reply)$/.test(next)) return "notice";
  // A single letter after "I." makes it the initials of a journal.
  return opensAsPart(after) && (next === "part" || then.length > 1) ? "part" : "same";
}

/** The reference has only the start of the title, and the field after it, such as the journal, makes up the length. */
function borrowsField(span: readonly string[], breaks: readonly number[], title: readonly string[]): boolean {
  return breaks.some(
    (at) =>
      span.slice(0, at).every((word, index) => word === title[index]) &&
      compareTitles(span.slice(at), title.slice(at)).similarity < LEAST_ALIKE_REST,
  );
}

/** A chapter's reference also gives the title of its book, which may have the same author and year. */
function followsAnotherTitle(before: readonly Word[]): boolean {
  const afterNames = before.findLastIndex(({ isLandmark }) => isLandmark) + 1;
  const between = before.slice(afterNames);
  const isGroup = isOrganisationName(between.map(({ folded }) => folded).join(" "));
  return before.at(-1)?.folded === "in" || (between.length > 2 && !isGroup && between.some(({ isProse }) => isProse));
}

function wordsOf(reference: string, landmarks: ReadonlySet<string>): Word[] {
  const text = reference
    .slice(0, LONGEST)
    .replace(/(?:https?:\/\/|\bdoi:\s*|\b10\.\d{4,9}\/)\S+/gi, ". ")
    .replace(/&/g, " and ");
  const words: Word[] = [];
  let [end, previous] = [0, ""];
  for (const { 0: written, index } of text.matchAll(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu)) {
    const [gap, folded] = [text.slice(end, index), fold(written)];
    const opensField =
      previous === "" ||
      FIELD_MARK.test(gap) ||
      (gap.includes(",") && OPENS_A_FIELD.test(written)) ||
      (gap.includes(":") && /^\p{Lu}{1,3}$/u.test(previous)) ||
      previous === "al" ||
      landmarks.has(fold(previous)) ||
      landmarks.has(folded);
    const isProse = /\s$/.test(gap) && /^\p{Ll}{2}/u.test(written) && !isParticle(folded) && !AMONG_NAMES.test(folded);
    words.push({ folded, opensField, isProse, isLandmark: landmarks.has(folded) || folded === "al" });
    [end, previous] = [index + written.length, written];
  }
  return words;
}
