/** From the start of an absolute path or a file's address to the end of the line, since a path may hold any character. */
const ABSOLUTE = /([\s'"“(=])(?:(?:app|file|capacitor|https?):\/\/|[A-Za-z]:[\\/]|\\\\|\/\S).*/g;
const PROGRAM_FILE = /[\\/]([\w.-]{1,80}\.(?:m?js|bcmap))\b/;

/** The system's errors give whole paths, which name the user. What lies within the scratch folder is kept. */
export function withoutPrivatePaths(message: string, scratchName: string): string {
  const pieces = ` ${message}`.split(scratchName).map((piece, index, all) => {
    const cut = piece.replace(ABSOLUTE, (path, before: string) => {
      const file = PROGRAM_FILE.exec(path)?.[1];
      return file === undefined ? `${before}…` : `${before}…/${file}`;
    });
    // A phone gives paths from the vault's own name.
    const hasFolderAbove = index < all.length - 1 && /[\\/]$/.test(piece);
    return hasFolderAbove ? `${cut.replace(/…$|[^\s'"“(]{0,200}[\\/]$/, "")}…/` : cut;
  });
  return pieces.join(scratchName).trim();
}
