import { arxiv } from "./scholarly/arxiv";
import { crossref } from "./scholarly/crossref";
import { doiOrg } from "./scholarly/doi-org";
import { openalex } from "./scholarly/openalex";
import type { Service, ServiceName } from "./service";

export { unpaywallCopies } from "./scholarly/unpaywall";

const without = (name: ServiceName): Service => ({
  name,
  title: name,
  kinds: [],
  lookUp: (_, identifiers) => Promise.resolve(identifiers.map(() => "unknown")),
});

export const SERVICES: Record<ServiceName, Service> = {
  crossref,
  "doi.org": doiOrg,
  datacite: without("datacite"),
  arxiv,
  openalex,
  pubmed: without("pubmed"),
  openlibrary: without("openlibrary"),
  semanticscholar: without("semanticscholar"),
  zbmath: without("zbmath"),
  github: without("github"),
};
