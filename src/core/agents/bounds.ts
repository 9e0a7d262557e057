// An answer has to fit in a model's context, whatever the size of the wiki.

export const LONGEST_ANSWER = 40_000;
const LONGEST_PART = 20_000;
const USUAL_ITEMS = 20;
const MOST_ITEMS = 200;

export interface Paging {
  limit?: number;
  from?: number;
}

export const PAGING = {
  limit: { about: `How many to give (${USUAL_ITEMS}, at most ${MOST_ITEMS})`, kind: "count" },
  from: { about: "Where to go on: `next` of the last answer", kind: "count" },
} as const;

/** As many items as were asked for and fit. `next` is null at the end. */
export function paged<Item>(
  name: string,
  all: readonly Item[],
  { limit = USUAL_ITEMS, from = 1 }: Paging,
  jsonOf: (item: Item) => unknown = (item) => item,
): object {
  const items: unknown[] = [];
  let size = 0;
  for (const item of all.slice(from - 1, from - 1 + Math.min(limit, MOST_ITEMS))) {
    items.push(jsonOf(item));
    size += JSON.stringify(items.at(-1)).length;
    if (size > LONGEST_PART) break;
  }
  const next = from + items.length;
  return { [name]: items, total: all.length, next: next > all.length ? null : next };
}

/** A stretch of a long text, from a character counted from 1. */
export function stretch(text: string, from = 1): object {
  const end = from - 1 + LONGEST_PART;
  return { text: text.slice(from - 1, end), next: end < text.length ? end + 1 : null };
}

/** The last resort: long texts and lists are cut until it fits, and each cut is marked. */
export function bounded(json: object): object {
  let answer = json;
  for (let room = LONGEST_PART; room > 50 && JSON.stringify(answer).length > LONGEST_ANSWER; room >>= 1) {
    const cut = (_: string, value: unknown): unknown => {
      if (typeof value === "string") return value.length > room ? `${value.slice(0, room)}… (cut)` : value;
      const most = Math.ceil(room / 100);
      return Array.isArray(value) && value.length > most
        ? [...(value as unknown[]).slice(0, most), `… and ${value.length - most} more (cut)`]
        : value;
    };
    answer = { ...(JSON.parse(JSON.stringify(json, cut)) as object), isCut: true };
  }
  return answer;
}
