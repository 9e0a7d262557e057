import { asList, asMap, asText } from "../../markdown/yaml/read";
import { addTo } from "../../text/collections";
import type { Wiki } from "../../wiki/wiki";
import { firstOf } from "./gather";
import type { Flaw } from "./rule";

const MOST_LISTED = 5;

/**
 * In an adopted folder, many flaws of one kind are its owner's habit and not so many slips. They become one
 * suggestion, which can be dismissed once. `summary` is given their number.
 */
export function asHabit(wiki: Wiki, flaws: Flaw[], subject: string, summary: (count: number) => string): Flaw[] {
  const isTheirs = ({ path }: Flaw): boolean => wiki.sourceAt(path)?.isAdopted ?? wiki.settings.adopted !== null;
  const theirs = flaws.filter(isTheirs);
  if (theirs.length <= MOST_LISTED) return flaws;
  const { path, line, also } = firstOf(theirs);
  const message = summary(theirs.length) + also;
  return [
    ...flaws.filter((flaw) => !isTheirs(flaw)),
    { path, line, spansPages: true, subject, severity: "info", message },
  ];
}

/** What many items of one collection lack, the collection lacks. They too become one suggestion, for each collection. */
export function byCollection(wiki: Wiki, flaws: Flaw[], summary: (items: string) => string): Flaw[] {
  const groups = new Map<string | null, Flaw[]>();
  for (const flaw of flaws) {
    const [first] = flaw.spansPages ? [] : asList(wiki.sourceAt(flaw.path)?.page.record.upstream);
    addTo(groups, asText(asMap(first).collection), flaw);
  }
  return [...groups].flatMap(([name, group]): Flaw[] => {
    if (name === null || group.length <= MOST_LISTED) return group;
    const { path, line, also } = firstOf(group);
    const message = summary(`${group.length} items of the collection ${name}`) + also;
    return [{ path, line, spansPages: true, subject: `collection ${name}`, severity: "info", message }];
  });
}
