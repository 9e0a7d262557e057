import { textFrom } from "../asking/replies";
import { withQuery } from "../asking/requests";
import { elementsAt, textIn, xmlRoot } from "../asking/xml";
import type { Contract, ServiceClient } from "../client";
import { ServiceFailure } from "../failure";
import type { OpenCopy } from "../service";
import { pubmed } from "./pubmed";

const FILES = "https://pmc-oa-opendata.s3.amazonaws.com/";
const CONTRACT: Contract = { title: "PubMed Central", pause: 350 };
/** Beside it lie figures and supplements, some of them PDFs too. */
const ARTICLE_PDF = /^(PMC\d+\.\d+)\/\1\.pdf$/;

/** The PDFs in PubMed Central's open-access collection, the latest version first. It throws `ServiceFailure`. */
export async function pmcCopies(client: ServiceClient, pmid: string): Promise<OpenCopy[]> {
  const [answer] = await pubmed.lookUp(client, [{ kind: "pmid", value: pmid }]);
  if (answer instanceof ServiceFailure) throw answer;
  if (typeof answer !== "object" || answer.pmcid === undefined) return [];
  const prefix = `${answer.pmcid}.`;
  const reply = await client.ask(CONTRACT, withQuery(FILES, { "list-type": 2, prefix }));
  const versionIn = (path: string): number => parseInt(path.slice(prefix.length), 10);
  return elementsAt(xmlRoot(CONTRACT, textFrom(CONTRACT, reply), "ListBucketResult"), "Contents/Key")
    .map(textIn)
    .filter((path) => path.startsWith(prefix) && ARTICLE_PDF.test(path))
    .sort((first, second) => versionIn(second) - versionIn(first))
    .map((path) => ({ url: FILES + path, version: null }));
}
