import type { Work } from "../wiki/sources/work";
import type { Notice } from "../wiki/standing/notices";
import type { ServiceClient } from "./client";
import type { ServiceFailure } from "./failure";

/** These are written in pages, as where a work's details came from. */
export type ServiceName =
  | "crossref"
  | "doi.org"
  | "datacite"
  | "arxiv"
  | "openalex"
  | "pubmed"
  | "openlibrary"
  | "semanticscholar"
  | "zbmath"
  | "github";

export interface Identifier {
  kind: "doi" | "arxiv" | "pmid" | "isbn" | "openalex" | "zbmath" | "github";
  /** Bare. An arXiv id keeps its version when one was asked for, and a repository is "owner/name". */
  value: string;
}

/** Where a service says that a paper can be had for free. */
export interface OpenCopy {
  url: string;
  /** "v2" on arXiv; elsewhere "published", "accepted" or "submitted". */
  version: string | null;
}

/** What a record says that bears on a work's credibility. Null is not known. */
export interface Signals {
  /** Such as "article", "review", "preprint" or "editorial". */
  kind: string | null;
  /** Such as "journal", "conference" or "repository". */
  outlet: string | null;
  cited: number | null;
  /** A company that every author is listed at. */
  company: string | null;
}

/** One service's record of one work. It is not to be written before it has passed the identity check. */
export interface Candidate {
  from: ServiceName;
  work: Work;
  /** Every year that it is dated to, such as online and in print. */
  years: number[];
  /** The version that was answered for, such as "v2". */
  version: string | null;
  openalex: string | null;
  zbmath: string | null;
  /** For a preprint, the DOI of the published version. */
  publishedAs: string | null;
  /** Best first. */
  openCopies: OpenCopy[];
  /** Such as "PMC123". Being in PubMed Central does not make a paper's PDF open. */
  pmcid?: string;
  /** What the record says has happened to the work. Absent when it says nothing. */
  notices?: Notice[];
  /** By those notices it is retracted or withdrawn. The lack of this mark proves nothing. */
  isRetracted?: true;
  /** Only OpenAlex's lists give them. */
  signals?: Signals;
}

/** "unknown" means that the service answered and has no such work. A failure says nothing about the work. */
export type Answer = Candidate | "unknown" | ServiceFailure;

export interface Service {
  name: ServiceName;
  /** As people know it, such as "Crossref". */
  title: string;
  /** The kinds of identifier that `lookUp` takes. */
  kinds: readonly Identifier["kind"][];
  /** One answer for each identifier, in their order, in as few requests as the service allows. Only a cancellation throws. */
  lookUp(client: ServiceClient, identifiers: readonly Identifier[]): Promise<Answer[]>;
  /** The best few matches for a reference. `title` is given where it is known. It throws `ServiceFailure`. */
  search?(client: ServiceClient, query: { text: string; title: string | null }): Promise<Candidate[]>;
}
