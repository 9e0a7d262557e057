export function wordSet(spaced: string): ReadonlySet<string> {
  return new Set(spaced.trim().split(/\s+/));
}
