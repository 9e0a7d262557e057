import { ownershipOf } from "../../compile/library-bib";
import { citableOf } from "../../formats/writers/citable";
import { FORMATS } from "../../formats/writers/formats";
import { Refusal } from "../../refusal";
import { atOnce } from "../../task";
import { unique } from "../../text/collections";
import { compareText } from "../../text/fold";
import { shortHash } from "../../text/hash";
import { folderOf, joinPath, stemOf } from "../../text/paths";
import { counted, listed } from "../../text/wording";
import type { Source } from "../../wiki/sources/source";
import { isInternal } from "../../wiki/standing/evidence";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { citedKey } from "../citing/citations";
import { type Saved, destinationFault, requireDestination, save } from "../export/destination";
import { describeIncomplete, incompleteAmong, keyWarnings } from "../export/gaps";
import { requireManuscripts } from "./binding";
import { type Checked, loadManuscripts } from "./load";
import { keyIn } from "./resolve";

interface CitedBib {
  path: string;
  saved: Saved;
  /** The keys of its entries, as they are cited. */
  keys: string[];
  /** Citations that have no entry, as they are written. */
  leftOut: { internal: string[]; unknown: string[]; ambiguous: string[] };
}

/** With its checksum, it marks a file as ours to replace. It has no date, so the same citations give the same bytes. */
const NOTICE = "% Made by Literature Wiki from the works that a manuscript cites. Edit their pages, not this file.";
const WHY_LEFT_OUT = {
  internal: "as the project's own",
  unknown: "since no work fits",
  ambiguous: "since several works fit",
};

/** Writes the .bib of exactly the works cited. Without `out` it goes beside the manuscript. */
export function writeCitedBib(paths: readonly string[], out?: string): Operation<CitedBib> {
  const outside: string[] = [];
  return {
    name: "export",
    outside,
    isFilingOnly: true,
    async run(draft) {
      const wiki = await draft.wiki();
      await requireManuscripts(draft, wiki, paths);
      if (out !== undefined) await requireDestination(draft, wiki, out);
      const links = await wiki.linksIn(draft.host.vault);
      const { manuscripts } = await loadManuscripts(draft, wiki, links, paths);
      if (out !== undefined && manuscripts.some(({ files }) => files.has(out)))
        throw new Refusal(`${out} is part of the manuscript. Name another file for the bibliography.`);
      const { works, leftOut } = citedWorks(wiki, manuscripts);
      const omissions = omissionsOf(leftOut);
      if (works.size === 0)
        throw new Refusal(["No work of the library is cited, so there is no .bib to write.", ...omissions].join(" "));
      const path = out ?? (await placeBeside(draft, wiki, manuscripts));
      outside.splice(0, Infinity, path);
      draft.warnings.push(...manuscripts.flatMap(({ faults }) => faults.map(({ message }) => message)), ...omissions);
      const { keys, text } = await bibOf(draft, works);
      const saved = await save(draft, path, text);
      return {
        subject: `the works cited (${counted(keys.length, "entry", "entries")})`,
        details: [`BibTeX in ${path}`],
        result: { path, saved, keys, leftOut },
      };
    },
  };
}

export function omissionsOf(leftOut: CitedBib["leftOut"]): string[] {
  return (["internal", "unknown", "ambiguous"] as const).flatMap((kind) =>
    leftOut[kind].length > 0 ? `Left out, ${WHY_LEFT_OUT[kind]}: ${listed(leftOut[kind])}.` : [],
  );
}

/** The file for some works, each under the key that it is cited by. The draft is told what they lack. */
export async function bibOf(
  draft: WikiDraft,
  works: ReadonlyMap<string, Source>,
): Promise<{ keys: string[]; text: string }> {
  const keys = [...works.keys()].sort(compareText);
  const items = keys.map((key) => ({ ...citableOf(works.get(key) as Source), key }));
  const entries = await FORMATS.bibtex.write(items, draft.task);
  draft.warnings.push(...keyWarnings(keys, "bibtex"), ...incompleteAmong(items).map(describeIncomplete));
  return { keys, text: `${NOTICE}\n% Checksum: ${shortHash(entries.trim())}\n\n${entries}` };
}

export function citedWorks(
  wiki: Wiki,
  all: readonly Checked[],
): { works: Map<string, Source> } & Pick<CitedBib, "leftOut"> {
  const works = new Map<string, Source>();
  const [internal, unknown, ambiguous]: [string[], string[], string[]] = [[], [], []];
  for (const { uses, meanings, ties } of all) {
    for (const { source, citation } of uses) {
      const isByKey = citation?.syntax === "latex" || citation?.syntax === "pandoc";
      const key = isByKey ? citation.key : citedKey(wiki, source);
      if (isInternal(source)) internal.push(key);
      else works.set(key, source);
    }
    for (const [citation, { length }] of meanings)
      if (length !== 1) (length === 0 ? unknown : ambiguous).push(keyIn(citation));
    for (const { entry, works: tied } of ties)
      if (tied.length !== 1) (tied.length === 0 ? unknown : ambiguous).push(entry.key ?? entry.text.slice(0, 60));
  }
  if (all.some(({ citations }) => citations.some(({ key, isSilent }) => isSilent && key === "*"))) {
    const named = new Set(works.values());
    for (const source of wiki.sources)
      if (!named.has(source) && !isInternal(source)) works.set(citedKey(wiki, source), source);
  }
  return { works, leftOut: { internal: unique(internal), unknown: unique(unknown), ambiguous: unique(ambiguous) } };
}

/** The user did not name this file, so one that we did not write, or that was edited since, is left alone. */
async function placeBeside(draft: WikiDraft, wiki: Wiki, [first, second]: readonly Checked[]): Promise<string> {
  const main = first?.path ?? "";
  // \bibliography cannot take a name with a space or a comma.
  const stem = second ? "cited" : `${stemOf(main).replace(/[\s,]+/g, "-")}-cited`;
  for (let number = 1; number <= 100; number++) {
    const path = joinPath(folderOf(main), `${stem}${number === 1 ? "" : `-${number}`}.bib`);
    const ownership = atOnce(ownershipOf(await draft.bytes(path)));
    const isFree = ownership === "absent" && !draft.isTaken(path) && (await draft.host.files.kindOf(path)) === null;
    if ((isFree || ownership === "generated") && destinationFault(wiki, path) === null) return path;
  }
  throw new Refusal(`No .bib can be written beside ${main}. Name a file for it.`);
}
