/** "1 paper", "2 papers". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Cuts at a word where it can, and marks the cut. */
export function shortened(text: string, length: number): string {
  const characters = [...text];
  if (characters.length <= length) return text;
  const start = characters.slice(0, length).join("");
  return `${start.replace(/[\s,;:]+\S{0,20}$/, "")}…`;
}

export function fileSize(bytes: number): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} kB`;
  return bytes < 1e9 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

/** "a, b, c and 4 more". One more is named rather than counted. */
export function abridged(names: readonly string[], named = 3): string {
  return listed(names.length > named + 1 ? [...names.slice(0, named), `${names.length - named} more`] : names);
}

/** The rows for the first `most` items, and then one that says how many are left. */
export function atMost<Item>(
  most: number,
  items: readonly Item[],
  rowsOf: (item: Item) => string | string[],
  bullet = "- ",
): string[] {
  const rest = items.length - most;
  return [...items.slice(0, most).flatMap((item) => rowsOf(item)), ...(rest > 0 ? [`${bullet}and ${rest} more`] : [])];
}

/** "3 read and 1 skimmed". What counts to none is left out. */
export function tallied(counts: readonly [number, string][]): string {
  return listed(counts.filter(([count]) => count > 0).map(([count, words]) => `${count} ${words}`));
}
