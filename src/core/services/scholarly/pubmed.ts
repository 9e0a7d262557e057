import { type Found, answerAll, pmidKey } from "../asking/batches";
import { bodyOf, textFrom } from "../asking/replies";
import { KeyRefused, LONG_REPLY, contactOf, keyFor, withQuery } from "../asking/requests";
import { elementsAt, xmlRoot } from "../asking/xml";
import type { Contract, ServiceClient } from "../client";
import type { Service } from "../service";
import { pubmedCandidate } from "./pubmed-record";

const title = "PubMed";
const EFETCH = "https://eutils.ncbi.nlm.nih.gov/entrez/eutils/efetch.fcgi";
const WITHOUT_KEY: Contract = { title, pause: 350 };
const WITH_KEY: Contract = { title, pause: 110 };

export const pubmed: Service = {
  name: "pubmed",
  title,
  kinds: ["pmid"],
  lookUp: (client, identifiers) =>
    answerAll(identifiers, {
      title,
      keyOf: pmidKey,
      batches: { size: 100, groupOf: () => "pmid" },
      ask: (pmids) => efetch(client, pmids),
    }),
};

async function efetch(client: ServiceClient, pmids: string[]): Promise<Found> {
  const key = keyFor(client, "pubmed");
  const contract = key ? WITH_KEY : WITHOUT_KEY;
  const query = { db: "pubmed", id: pmids.join(","), retmode: "xml", tool: "literature-wiki" };
  const url = withQuery(EFETCH, { ...query, email: contactOf(client), api_key: key });
  const reply = await client.ask(contract, url, LONG_REPLY);
  // A bad key and a bad id both get a 400.
  if (key && [400, 401, 403].includes(reply.status) && /api.key/i.test(bodyOf(reply))) throw new KeyRefused("pubmed");
  const text = textFrom(contract, reply);
  // Unknown ids may get no body at all.
  if (text.trim() === "" && /^text\/(?:plain|xml)/.test(reply.headers["content-type"] ?? "")) return new Map();
  const set = xmlRoot(contract, text, "PubmedArticleSet");
  const found = [...elementsAt(set, "PubmedArticle"), ...elementsAt(set, "PubmedBookArticle")].map(pubmedCandidate);
  return new Map(found.map((candidate) => [candidate.work.pmid ?? "", candidate]));
}
