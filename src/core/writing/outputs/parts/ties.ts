import { catalogueOf } from "../../../compile/catalogue";
import { best } from "../../../language/ranking";
import { groupBy, unique } from "../../../text/collections";
import { titleOf } from "../../../wiki/page";
import type { Source } from "../../../wiki/sources/source";
import { contradictionsIn } from "../../../wiki/standing/contradictions";
import { flawsOf } from "../reading/facets";
import type { Material } from "../reading/material";
import type { Paper } from "../reading/paper";
import type { Pen } from "./pen";
import { mainPoint } from "./telling";

type Tie = "contradicts" | "supersedes" | "extends" | "cites";

const MOST_ROWS = 20;

/** What a paper does to the others of the output, by the strongest tie to each. Citing is not building on. */
export function tiesOf({ wiki, papers }: Material, source: Source): [Tie, Source[]][] {
  const left = new Set(papers.map((paper) => paper.source));
  return (["contradicts", "supersedes", "extends", "cites"] as const).flatMap((tie): [Tie, Source[]][] => {
    const named = tie === "cites" ? wiki.cites(source) : wiki.related(source, tie);
    const others = named.filter((other) => other !== source && left.delete(other));
    return others.length === 0 ? [] : [[tie, others]];
  });
}

/** "extends A; cites B and C". */
export function tiesInWords(pen: Pen, source: Source): string {
  return tiesOf(pen.material, source)
    .map(([tie, others]) => `${tie} ${pen.works(others)}`)
    .join("; ");
}

export function citersOf({ wiki, papers }: Material, source: Source): Source[] {
  const citers = new Set(catalogueOf(wiki).inbound.cites.get(source));
  return papers.map((paper) => paper.source).filter((other) => citers.has(other));
}

/** The longest lines of descent, and then each paper that others take up, with what they say of it. */
export function lineage(pen: Pen): string[] {
  const { material } = pen;
  const steps = material.papers.flatMap((paper) =>
    tiesOf(material, paper.source).flatMap(([tie, others]) =>
      tie === "contradicts" ? [] : others.map((from) => ({ from, tie, paper })),
    ),
  );
  const [heirs, lines] = [groupBy(steps, ({ from }) => from), new Map<Source, Source[]>()];
  const isBuilt = (line: readonly Source[]): boolean =>
    line
      .slice(1)
      .every((source, at) =>
        heirs.get(line[at] as Source)?.some(({ tie, paper }) => paper.source === source && tie !== "cites"),
      );
  for (const { source } of material.papers) {
    const before = steps.filter(({ paper }) => paper.source === source).map(({ from }) => lines.get(from) ?? []);
    lines.set(source, [...(best(before, ({ length }) => length) ?? []), source]);
  }
  const longest = [...lines].flatMap(([end, line]) => (line.length > 2 && !heirs.has(end) ? [line] : []));
  const taken = [...heirs].sort(([, a], [, b]) => b.length - a.length).slice(0, MOST_ROWS);
  const verbs = { cites: "Cited", extends: "Extended", supersedes: "Superseded" };
  return [
    ...longest
      .sort((a, b) => b.length - a.length)
      .slice(0, 5)
      .map(
        (line) =>
          `- **${isBuilt(line) ? "A line of descent" : "Each cites or builds on the one before"}:** ${line.map((source) => pen.work(source)).join(" → ")}`,
      ),
    ...material.papers.flatMap(({ source }) => {
      const own = taken.find(([from]) => from === source)?.[1];
      if (!own) return [];
      const rows = [...groupBy(own, ({ tie }) => tie)].map(
        ([tie, some]) => `\t- ${verbs[tie]} by ${pen.works(some.map(({ paper }) => paper.source))}.`,
      );
      const said = own.flatMap(({ paper }) => sayingOf(pen, paper, source)).slice(0, 2);
      return [`- ${pen.work(source)}, ${pen.title(source)}`, ...rows, ...said];
    }),
  ];
}

/** Only a sentence with the first author's name counts. A number in brackets could be matched to the wrong entry. */
function sayingOf(pen: Pen, citer: Paper, { work }: Source): string[] {
  const name = work.authors[0]?.family;
  const naming = citer.sentences.filter(({ text }) => {
    const after = name ? text.split(new RegExp(`\\b${name.replace(/\P{L}/gu, ".")}\\b`, "u"))[1] : undefined;
    // In "Moor (2010) and Vale (2012)" the second year is not Moor's.
    return Number(/\d{4}/.exec(after?.slice(0, 30) ?? "")?.[0]) === work.year;
  });
  const sentence = best(naming, (one) => -flawsOf(one) - one.text.split(/\d{4}/).length);
  return sentence ? [`\t- In ${pen.work(citer.source)}: ${pen.quote(sentence)}`] : [];
}

/** Every recorded contradiction that touches one of the papers, also where the other side was not selected. */
export function disputes(pen: Pen): string[] {
  const { wiki, papers } = pen.material;
  const paperOf = (source: Source | null): Paper | undefined => papers.find((paper) => paper.source === source);
  const touching = contradictionsIn(wiki).flatMap(({ page, other, debate }) => {
    const source = wiki.sourceAt(page.path);
    const sides = unique([source, other].flatMap((side) => paperOf(side) ?? []));
    return sides.length === 0 || page.properties.type === "output" ? [] : { page, source, other, debate, sides };
  });
  return touching.slice(0, MOST_ROWS).flatMap(({ page, source, other, debate, sides }) => {
    const who = source ? pen.work(source) : pen.link(page.path, titleOf(page));
    const where = debate ? `See ${pen.link(debate.path, titleOf(debate))}.` : "No debate page takes it up yet.";
    const points = sides.flatMap((side) => {
      const point = mainPoint(side);
      return point ? `\t- Main point of ${pen.work(side.source)}: ${pen.quote(point)}` : [];
    });
    return [`- ${who} is recorded as contradicting ${other ? pen.work(other) : "another work"}. ${where}`, ...points];
  });
}
