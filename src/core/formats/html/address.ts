import { withoutTracking } from "../../text/identifiers";
import { type Tag, named } from "./tree";

/** What browsers call the folder that they save beside a page, in their users' languages. */
export const SAVED_FOLDER =
  "(?:_files|-Dateien|_fichiers|_archivos|_arquivos|_ficheiros|_bestanden|_file|_pliki|-filer|_soubory|\\.files)";

/** The address that was given, else the canonical one, else the one that the browser noted when it saved the page. */
export function addressOf(root: Tag, given: string | null, tagged: string | null): string | null {
  const canonical = named(root, "link").find(({ attributes }) => attributes.rel?.toLowerCase() === "canonical");
  const saved = named(root, "!")
    .map(({ attributes }) => /saved from url=\(\d+\)(\S+)|SingleFile\s+url: (\S+)/.exec(attributes.text ?? ""))
    .map((match) => match?.[1] ?? match?.[2])
    .find(Boolean);
  const address = [given, canonical?.attributes.href, saved, tagged]
    .map((written, index) => (written ? absolute(written, index === 1 ? (saved ?? null) : null) : null))
    .find(Boolean);
  return address ? withoutTracking(address) : null;
}

/** What the page's links are relative to. */
export function baseOf(root: Tag, address: string | null): string | null {
  const base = named(root, "base")[0]?.attributes.href;
  return (base ? absolute(base, address) : null) ?? address;
}

/** Null unless it leads to the web. */
export function absolute(target: string, base: string | null): string | null {
  try {
    const { href } = new URL(target.trim(), base ?? undefined);
    return /^https?:\/\//.test(href) ? href : null;
  } catch {
    return null;
  }
}
