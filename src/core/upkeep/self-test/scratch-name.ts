const PREFIX = "litwiki-self-test-";

/** `id` is twelve hexadecimal digits. */
export function scratchName(id: string): string {
  return PREFIX + id;
}

/** Whether a path from the vault's root is, or lies in, a folder named as the self-test names its own. */
export function isScratchPath(path: string): boolean {
  return path.startsWith(PREFIX) && /^[0-9a-f]{12}(\/|$)/.test(path.slice(PREFIX.length));
}
