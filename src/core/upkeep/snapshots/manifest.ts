/** In each snapshot's tree, in the form that `sha256sum --check` reads. No file of a wiki has a hidden name. */
export const MANIFEST = ".copies.sha256";

/** SHA-256 hashes by path. */
export type Hashes = Map<string, string>;

export function manifestText(copies: Hashes): string {
  return [...copies].map(([path, sha256]) => `${sha256}  ${path}\n`).join("");
}

export function readManifest(text: string): Hashes {
  return new Map(
    [...text.matchAll(/^([\da-f]{64}) {2}([^\n]+)/gm)].map(([, sha256 = "", path = ""]) => [path, sha256]),
  );
}
