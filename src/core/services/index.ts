import { arxiv } from "./scholarly/arxiv";
import { crossref } from "./scholarly/crossref";
import { datacite } from "./scholarly/datacite";
import { doiOrg } from "./scholarly/doi-org";
import { github } from "./scholarly/github";
import { openLibrary } from "./scholarly/open-library";
import { openalex } from "./scholarly/openalex";
import { pubmed } from "./scholarly/pubmed";
import { semanticScholar } from "./scholarly/semantic-scholar";
import { zbmath } from "./scholarly/zbmath";
import type { Service, ServiceName } from "./service";

export { pmcCopies } from "./scholarly/pmc";
export { unpaywallCopies } from "./scholarly/unpaywall";

export const SERVICES: Record<ServiceName, Service> = {
  crossref,
  "doi.org": doiOrg,
  datacite,
  arxiv,
  openalex,
  pubmed,
  openlibrary: openLibrary,
  semanticscholar: semanticScholar,
  zbmath,
  github,
};
