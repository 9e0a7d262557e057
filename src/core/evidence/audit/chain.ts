import { isNamePage } from "../../compile/name-pages";
import { roleOf } from "../../wiki/roles";
import type { Wiki } from "../../wiki/wiki";
import type { Examined, Examiner } from "./examiner";
import { type Finding, type Reason, finding, gravestFirst, placed } from "./reason";
import { labelAt } from "./subjects";

/** Pages that are reached through one link are told of up to this many. */
const THROUGH_ONE_LINK = 3;

export interface Inherited {
  reasons: Reason[];
  /** Some page on the way cites a work. */
  isGrounded: boolean;
}

/**
 * The gravest reason of each page that this one leads to, however far. What contradicts such a page only weakens this
 * one, which may not rest on that part of it. A concept, a person or a venue that cites nothing is only a name.
 */
export async function inherited(
  wiki: Wiki,
  examiner: Examiner,
  start: string,
  { pages }: Examined,
): Promise<Inherited> {
  const [seen, all] = [new Set([start]), { reasons: [], isGrounded: false } as Inherited];
  for (const { on, file, line } of pages) {
    const [queue, found] = [[on], [] as Finding[]];
    for (const path of queue) {
      const page = seen.has(path) ? null : wiki.pages.get(path);
      seen.add(path);
      if (!page || isNamePage(wiki, page)) continue;
      const { reasons, works, pages: onward } = await examiner.page(page);
      const isName = roleOf(wiki, page) === "concept";
      // A link to a concept says what a page is about, and does not rest on what the concept links to.
      if (!isName) queue.push(...onward.map((next) => next.on));
      if (isName && works.length === 0) continue;
      all.isGrounded ||= !isName && works.length > 0;
      const [worst] = gravestFirst(reasons);
      const through = `Through ${labelAt(wiki, path)}:`;
      const verdict = worst?.verdict === "contradicted" ? "weakened" : worst?.verdict;
      if (worst && verdict) found.push(finding(verdict, `${through} ${worst.text}`, { path, line: worst.line }));
      else if (!onward.some((next) => next.on !== start && !wiki.conceptAt(next.on)))
        found.push(finding("unresolved", `${through} it cites no work of the wiki.`, { path }));
    }
    all.reasons.push(...placed({ path: file, line }, gravestFirst(found).slice(0, THROUGH_ONE_LINK)));
  }
  return all;
}
