/** The first of the highest. */
export function best<T>(items: readonly T[], score: (item: T, index: number) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(scores.reduce((a, b) => Math.max(a, b), -Infinity))];
}

/** The cost of a sentence that is longer than is easy to read. */
export function overlength(text: string, easy: number): number {
  return Math.max(0, text.length - easy) / 100;
}
