import { targetOf } from "../../markdown/links";
import { asTexts } from "../../markdown/yaml/read";
import type { Surroundings } from "../../ports";
import { Refusal } from "../../refusal";
import { doiUrl } from "../../text/identifiers";
import { isPdfPath } from "../../text/paths";
import type { Source } from "../../wiki/sources/source";
import type { Work } from "../../wiki/sources/work";
import type { Wiki } from "../../wiki/wiki";

/** Where a work can be read. `absent` says that it has a kept copy, which this device lacks. */
type Paper = { kind: "pdf" | "clip"; path: string } | { kind: "address"; url: string; absent: boolean };

/** Ours, and those in which other tools link a note to its PDF. */
const LINKING_PROPERTIES = ["copies", "source_pdf", "pdf", "file"];

/** The PDF, else the kept clip, else the address. Of several copies it is the fullest, then the last to arrive. */
export async function paperOf(wiki: Wiki, source: Source, vault: Surroundings): Promise<Paper> {
  const copies = wiki.copiesOf(source);
  const present = ["full", "partial", "empty"].flatMap((completeness) => {
    return copies.filter(({ holds, path }) => holds === completeness && wiki.files.has(path)).reverse();
  });
  const pdf = present.map(({ path }) => path).find(isPdfPath) ?? (await linkedPdf(wiki, source, vault));
  if (pdf !== undefined) return { kind: "pdf", path: pdf };
  if (present[0]) return { kind: "clip", path: present[0].path };
  const url = addressOf(source.work);
  if (url !== null) return { kind: "address", url, absent: copies.length > 0 };
  throw new Refusal(
    copies.length > 0
      ? `The kept copy of ${source.key} is not on this device, and the work has no DOI or address. Check that ${copies[0]?.path} is synced.`
      : `${source.key} has no kept copy, DOI or address. Add one of the last two to its details.`,
  );
}

/** The most lasting address that a work has. */
export function addressOf({ doi, arxiv, pmid, url }: Work): string | null {
  if (doi !== null) return doiUrl(doi);
  if (arxiv !== null) return `https://arxiv.org/abs/${arxiv}`;
  if (url !== null && /^https?:\/\/\S+$/i.test(url)) return url;
  return pmid !== null && /^\d+$/.test(pmid) ? `https://pubmed.ncbi.nlm.nih.gov/${pmid}/` : null;
}

async function linkedPdf(wiki: Wiki, { page, path }: Source, vault: Surroundings): Promise<string | undefined> {
  const targets = LINKING_PROPERTIES.flatMap((name) => asTexts(page.properties[name]).map(targetOf)).filter(isPdfPath);
  if (targets.length === 0) return undefined;
  const links = await wiki.linksIn(vault);
  return targets.flatMap((target) => links.resolve(target, path) ?? wiki.links.resolve(target, "") ?? [])[0];
}
