import { fold } from "../text/fold";
import { type TitleComparison, compareTitles, endsAsNotice, opensAsPart } from "./titles";

/** A reference with a hundred authors is shorter. */
const LONGEST = 3000;
const FIELD_MARK = /[.?!;"“”„«»*_()[\]。，《》「」]|\s['‘]|['’][\s,]/;
/** After a comma, any other word in lower case goes on with the title. */
const OPENS_A_FIELD = /^(\P{Ll}|(in|vol|pp|ed|eds|arxiv|biorxiv|preprint|to|submitted|unpublished|edited)$)/u;

interface Word {
  folded: string;
  /** A field of the reference may start here. */
  opensField: boolean;
}

export interface TitleInReference extends TitleComparison {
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
  const [wanted, length] = [new Set(title), title.join("").length];
  let best: TitleInReference = { relation: "other", similarity: 0, rest: folded };
  for (const [index, start] of edges.entries()) {
    for (const end of edges.slice(index + 1)) {
      const span = folded.slice(start, end);
      const letters = span.join("").length;
      if (letters > 2 * length + 40) break;
      const isWorthComparing = title.length < 4 || span.filter((word) => wanted.has(word)).length * 3 >= title.length;
      if (!isWorthComparing) continue;
      const comparison = compareTitles(span, title);
      if (comparison.similarity <= best.similarity) continue;
      const [before, after] = [folded.slice(0, start), folded.slice(end)];
      best = { ...comparison, rest: [...before, ...after] };
      if (best.relation !== "same") continue;
      if (endsAsNotice(before) || /^(erratum|corrigendum|correction|reply)$/.test(after[0] ?? ""))
        best.relation = "notice";
      else if (opensAsPart(after) && (after[1]?.length ?? 2) > (after[0] === "part" ? 0 : 1)) best.relation = "part";
    }
  }
  return best;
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
    words.push({ folded, opensField });
    [end, previous] = [index + written.length, written];
  }
  return words;
}
