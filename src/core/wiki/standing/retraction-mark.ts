/** What stands after a link to a work that no longer stands, in a block that was written earlier. */
export const RETRACTION_MARK = / \*\*\((?:retracted|withdrawn)\)\*\*/;
