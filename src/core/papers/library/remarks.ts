import { unique } from "../../text/collections";
import { listed } from "../../text/wording";
import { UNCATEGORIZED, looseName } from "../../wiki/vocabulary/vocabulary";
import type { Wiki } from "../../wiki/wiki";
import { type Condition, type Filter, filterNames } from "./grammar";

/** What the user should know about filters that will not do what they seem to, in whole sentences. */
export function filterRemarks(wiki: Wiki, { ignored, unfinished, unknown, conditions }: Filter): string[] {
  const names = listed(filterNames(wiki.settings).map((name) => `${name}:`));
  const fields = unique(unknown.map((typed) => typed.slice(0, typed.indexOf(":") + 1)));
  return [
    ...ignored.map((typed) => `“${typed}” is not understood, and filters nothing.`),
    ...unfinished.map((typed) => `“${typed}” has no value. Put one straight after the colon.`),
    ...conditions.flatMap((condition) => remarkOn(wiki, condition) ?? []),
    ...fields.map((field) => `“${field}” is not a filter, so it is sought as text.`),
    ...(fields.length > 0 ? [`The filters are ${names}. A plain word also finds venues and identifiers.`] : []),
  ];
}

function remarkOn(wiki: Wiki, condition: Condition): string | null {
  if (condition.field === "not") return remarkOn(wiki, condition.condition);
  if (condition.field === "year" && condition.from > condition.to)
    return `No year is from ${condition.from} to ${condition.to}. Give both years in full, the earlier first.`;
  if (condition.field !== "axis" || looseName(condition.value) === UNCATEGORIZED) return null;
  const { axis, value } = condition;
  return wiki.vocabulary.find(axis, value) ? null : `“${value}” is not a term of ${axis}.`;
}
