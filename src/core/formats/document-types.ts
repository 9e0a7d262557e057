import { extensionOf } from "../text/paths";

/** Whether a file is named as a saved page or a LaTeX source is. */
export function isDocumentType(path: string): boolean {
  return /^(?:x?html?|tex|ltx|latex)$/.test(extensionOf(path));
}
