import type { ServiceClient } from "../../services/client";
import type { Answer, Candidate } from "../../services/service";
import { identityCheck } from "./identity-check";
import { isCandidate, lookUp } from "./look-up";

interface Found {
  found: Candidate | null;
  otherIds: string[];
}

/** Where a preprint names its published version, that record takes its place, and keeps the preprint's identifiers. */
export async function withPublishedVersions<T extends Found>(client: ServiceClient, all: readonly T[]): Promise<T[]> {
  const dois = all.flatMap(({ found }) => found?.publishedAs ?? []);
  const identifiers = dois.map((value) => ({ kind: "doi" as const, value }));
  const answers = (await lookUp(client, identifiers)).values();
  return all.map((each) => (each.found?.publishedAs ? { ...each, ...joined(each.found, answers.next().value) } : each));
}

function joined(preprint: Candidate, published: Answer | undefined): Found {
  const { work, publishedAs } = preprint;
  const ownDoi = work.doi?.toLowerCase() === publishedAs?.toLowerCase() ? null : work.doi;
  const alone = { found: { ...preprint, work: { ...work, doi: ownDoi } }, otherIds: [] };
  if (published === "unknown") return alone;
  if (!isCandidate(published)) {
    // The preprint's own service vouches for the link, and nothing has spoken against it.
    const found = { ...preprint, work: { ...work, doi: ownDoi ?? publishedAs } };
    return { found, otherIds: ownDoi ? [`doi:${publishedAs?.toLowerCase()}`] : [] };
  }
  // Titles change in review, but authors also enter the DOI of an erratum, or of another paper of theirs.
  const { title, author, relation, similarity } = identityCheck(work, published.work);
  const isRetitled = author === "agrees" && (relation === "longer" || (relation === "other" && similarity >= 0.6));
  if (title !== "agrees" && !isRetitled) return alone;
  return {
    found: {
      ...published,
      work: {
        ...published.work,
        arxiv: work.arxiv ?? published.work.arxiv,
        abstract: published.work.abstract ?? work.abstract,
      },
      years: [...published.years, ...preprint.years],
      version: preprint.version,
      openCopies: [...published.openCopies, ...preprint.openCopies],
    },
    otherIds: ownDoi ? [`doi:${ownDoi.toLowerCase()}`] : [],
  };
}
