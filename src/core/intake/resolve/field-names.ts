import { listed } from "../../text/wording";

const NAMES = new Map([
  ["entry_type", "kind of work"],
  ["doi", "DOI"],
  ["arxiv", "arXiv id"],
  ["pmid", "PubMed id"],
  ["isbn", "ISBN"],
  ["url", "address"],
  ["openalex", "OpenAlex id"],
  ["zbmath", "zbMATH id"],
  ["github", "repository"],
]);

/** What people call a property, or a kind of identifier. */
export function fieldName(property: string): string {
  return NAMES.get(property) ?? property;
}

/** "venue, DOI and arXiv id". */
export function listedFields(properties: readonly string[]): string {
  return listed([...new Set(properties)].map(fieldName));
}
