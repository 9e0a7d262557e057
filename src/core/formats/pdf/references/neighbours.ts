import type { Entry } from "./numbered";
import type { Row } from "./rows";

/** A title is at least this much larger than the running text. */
const TITLE_SIZE = 1.45;

/**
 * In a journal whose articles share pages, the first page may open with the list of the article before, and the last
 * may hold a whole short one after it. Such a list is left out when the paper has another.
 */
export function ownLists(lists: Entry[][], rows: readonly Row[], bodySize: number): Entry[][] {
  if (lists.length < 2) return lists;
  const titles = rows.filter(({ size, text }) => size >= bodySize * TITLE_SIZE && text.length > 15);
  const [title] = titles.filter(({ page }) => page === 1).sort((a, b) => b.size - a.size);
  const lastPage = rows.at(-1)?.page ?? 0;
  if (!title) return lists;
  const startOf = (list: Entry[]): number => list[0]?.rows[0]?.index ?? 0;
  const later = lists.filter((list) => startOf(list) > title.index);
  const [first] = later;
  if (!first) return lists;
  const next = titles.find(
    ({ index, page, size, text }) =>
      index > startOf(first) &&
      page === lastPage &&
      Math.abs(size - title.size) < 0.3 &&
      !/suppl|appendi|supporting|references|bibliogra/i.test(text) &&
      text !== title.text,
  );
  // A chapter or a supplement starts a new page. The next article starts where there is room.
  const isShared = next !== undefined && rows[next.index - 4]?.page === next.page;
  return isShared ? later.filter((list) => startOf(list) < next.index) : later;
}
