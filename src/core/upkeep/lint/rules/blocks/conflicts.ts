const CONFLICT_LINE = /^(<{7}|>{7})( |\r?$)/m;
const EMPTY_CONFLICT = /^<{7}(?: .*)?\r?\n\s*(?:\|{7}.*\r?\n\s*)?={7}\r?\n\s*>{7}(?: .*)?(?:\r?\n|$)/gm;

/** Whether git left the lines of a merge conflict in a text. */
export function hasConflictLines(text: string): boolean {
  return CONFLICT_LINE.test(text);
}

/** Once the generated rows are gone from both sides of a conflict, there is nothing left to decide. */
export function withoutEmptyConflicts(text: string): string {
  return text.replace(EMPTY_CONFLICT, "");
}
