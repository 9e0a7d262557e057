import { extractIdMeant } from "../../../../evidence/extracts/former-ids";
import { memoised } from "../../../../text/collections";
import { abridged, listed, shortened } from "../../../../text/wording";
import { setRecord } from "../../../../wiki/record";
import type { Source } from "../../../../wiki/sources/source";
import { removalRemark } from "../../../../wiki/standing/removal";
import type { Wiki } from "../../../../wiki/wiki";
import type { Citation } from "../../../../writing/manuscript/manuscript";
import { keyIn } from "../../../../writing/manuscript/resolve";
import { NearNames } from "../../near";
import type { Flaw, Rule } from "../../rule";
import { MOOR, VALE } from "../../sample";
import { citingInstead } from "./edits";
import { MARKDOWN_CHAPTER, plantManuscript } from "./example";
import { at, inEach, named } from "./survey";

const OFFERED = 3;

const nearKeys = memoised((wiki: Wiki) => new NearNames(wiki.sources.map((source) => [source.key, source] as const)));

export const unreadableManuscript: Rule = {
  code: "unreadable-manuscript",
  title: "Parts of a manuscript that cannot be read",
  severity: "error",
  about: "A manuscript takes in a file that is missing, or cannot be read itself. What stands there goes unchecked.",
  examples: [{ story: "A chapter takes in a file that is not there.", plant: plantManuscript("\\input{methods}") }],
  check: (context) =>
    inEach(context, ({ faults }) =>
      faults.map((fault) => ({ ...at(fault), subject: fault.message, message: fault.message })),
    ),
};

export const unknownCitation: Rule = {
  code: "unknown-citation",
  title: "Citations of no work in the library",
  severity: "error",
  about:
    "A manuscript cites a key that no work has or had, or a work in the trash. For one that you retracted from this wiki, it gives your reason. A dead link counts only when it looks like a key. " +
    "A name and year that fit nothing are a warning, and only in a manuscript that cites that way.",
  examples: [{ story: "A key is mistyped.", plant: plantManuscript("Silt moves upstream \\cite{vale2021tidl}.") }],
  check: (context) =>
    inEach(context, (manuscript) =>
      [...manuscript.meanings].flatMap(([citation, [source, other]]): Flaw[] => {
        if (other || (source && !source.isTrashed)) return [];
        const key = keyIn(citation);
        const flaw = { ...placeOf(citation), subject: key };
        if (source)
          return [{ ...flaw, message: `${named(source)} is in the trash. ${wayOut(source)}, or cite another work.` }];
        if (citation.syntax === "number") return [{ ...flaw, message: `The reference list has no entry ${key}.` }];
        if (citation.syntax === "author-year")
          return [{ ...flaw, message: `No work fits “${key}”. Correct the name or the year, or add the work.` }];
        const near = nearKeys(context.wiki).nearest(key).slice(0, OFFERED);
        const remedy = near.length > 0 ? `Is it ${listed(near.map(named), "or")}?` : "Correct it, or add the work.";
        const fixes = near.flatMap((meant) => citingInstead(context.wiki, manuscript, citation, meant));
        return [{ ...flaw, message: `No work has the key ${shortened(key, 80)}. ${remedy}`, fixes }];
      }),
    ),
};

export const ambiguousCitation: Rule = {
  code: "ambiguous-citation",
  title: "Citations that fit several works",
  severity: "error",
  about: "Several works had or arrived with the key that a manuscript cites, or share its name and year.",
  examples: [
    {
      story: "Two works arrived under the key that a chapter cites.",
      async plant(draft) {
        for (const path of [VALE, MOOR]) await draft.edit(path, (text) => setRecord(text, { arrival_keys: ["flux"] }));
        await plantManuscript("Silt moves upstream \\cite{flux}.")(draft);
      },
    },
  ],
  check: (context) =>
    inEach(context, (manuscript) =>
      [...manuscript.meanings]
        .filter(([, works]) => works.length > 1)
        .map(([citation, works]) => {
          const isOneKey = works.every(({ key }) => key === works[0]?.key);
          const remedy = isOneKey
            ? "Give one of them another key."
            : citation.syntax === "author-year"
              ? "Cite it by key, or tell them apart in the reference list."
              : "Cite the one that you mean by its own key.";
          return {
            ...placeOf(citation),
            subject: citation.key,
            message: `“${citation.key}” fits ${abridged(works.map((work) => (isOneKey ? work.path : named(work))))}. ${remedy}`,
            fixes: works.slice(0, OFFERED).flatMap((work) => citingInstead(context.wiki, manuscript, citation, work)),
          };
        }),
    ),
};

export const unknownExtract: Rule = {
  code: "unknown-extract",
  title: "Citations of an extract that is not there",
  severity: "error",
  about: "A manuscript names an extract that the work's page lacks.",
  examples: [
    {
      story: "A chapter cites an extract that was deleted.",
      plant: plantManuscript("Silt moves upstream [[vale2021tidal#^e7]].", {}, MARKDOWN_CHAPTER),
    },
  ],
  check: (context) =>
    inEach(context, async ({ uses }) => {
      const flaws: Flaw[] = [];
      for (const { source, citation } of uses) {
        if (!citation?.extract) continue;
        const [key, given] = [keyIn(citation), citation.extract];
        const id = extractIdMeant(source, key, given);
        if (id === null) {
          const message = `${key} had no extract ${given} when it was merged into ${named(source)}.`;
          flaws.push({ ...at(citation), subject: `${key} ${given}`, message });
        }
        if (id === null || source.page.extracts.includes(id)) continue;
        // A link may name any block of the page, such as a note of the user's.
        const lines = (await context.draft.text(source.path).catch(() => "")).split("\n");
        if (lines.some((line) => line.trimEnd().toLowerCase().endsWith(`^${id.toLowerCase()}`))) continue;
        const ids = source.page.extracts.filter(Boolean);
        const has = ids.length > 0 ? `It has ${abridged(ids)}.` : "It has none yet.";
        const message = `The page of ${named(source)} has no extract ${id}. ${has}`;
        flaws.push({ ...at(citation), subject: `${source.key} ${id}`, message });
      }
      return flaws;
    }),
};

export const untiedReference: Rule = {
  code: "untied-reference",
  title: "Reference entries that tie to no one work",
  severity: "error",
  about:
    "An entry under a manuscript's references heading, or a `\\bibitem`, has to name one work of the library: " +
    "by an identifier, or by its title, first author and year.",
  examples: [
    {
      story: "A reference list gives a paper the wrong year.",
      plant: plantManuscript(
        "\\begin{thebibliography}{9}\n\\bibitem{silt} Vale, I. (2012). Tidal transport of fine silt.\n\\end{thebibliography}",
      ),
    },
  ],
  check: (context) =>
    inEach(context, ({ ties }) =>
      ties.flatMap(({ entry, works, nearest }) => {
        if (works.length === 1 && !works[0]?.isTrashed) return [];
        const fault =
          works.length > 1
            ? `fits ${abridged(works.map(named))}. Add its DOI, or merge them if they are one work.`
            : works[0]
              ? `is ${named(works[0])}, which is in the trash. ${wayOut(works[0])}, or take the entry out.`
              : nearest
                ? `ties to no work. The nearest is ${named(nearest.source)}. ${nearest.disagreements.join(" ")}`
                : "ties to no work. Add the work to the library, or correct the entry.";
        return { ...at(entry), subject: entry.text, message: `The entry “${shortened(entry.text, 70)}” ${fault}` };
      }),
    ),
};

function wayOut(trashed: Source): string {
  const remark = removalRemark(trashed);
  return remark === null ? "Restore it" : `${remark} Take it back`;
}

/** A name and a year may be no citation at all, so they are never an error. */
function placeOf(citation: Citation): Pick<Flaw, "path" | "line" | "range" | "severity"> {
  return { ...at(citation), ...(citation.syntax === "author-year" && { severity: "warning" }) };
}
