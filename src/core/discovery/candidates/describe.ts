import { webAddress } from "../../services/addresses";
import { unique } from "../../text/collections";
import { type StoredCandidate, labelOf } from "./candidate";

const ADDRESSES = new Map([
  ["doi", "https://doi.org/"],
  ["arxiv", "https://arxiv.org/abs/"],
  ["pmid", "https://pubmed.ncbi.nlm.nih.gov/"],
  ["openalex", "https://openalex.org/"],
  ["github", "https://github.com/"],
]);

/** Where the work can be looked at. The store can be edited by hand, so this is always an http(s) address. */
export function webPageOf({ ids }: StoredCandidate): string | null {
  for (const id of ids) {
    const [, kind = "", value = ""] = /^(\w+):(.+)$/.exec(id) ?? [];
    const start = ADDRESSES.get(kind);
    if (start) return start + value.split("/").map(encodeURIComponent).join("/");
    if (kind === "url") return webAddress(value)?.href ?? null;
  }
  return null;
}

/** Such as "Vale et al. 2021 · Estuarine Studies". */
export function bylineOf(candidate: StoredCandidate): string {
  return [candidate.authors.length > 0 ? labelOf(candidate) : candidate.year, candidate.venue]
    .filter(Boolean)
    .join(" · ");
}

/** How it was found, why it ranks where it does, and what was decided, a line for each. */
export function reasonsFor({ leads, closeBecause, credibility, setAside }: StoredCandidate): string[] {
  return [
    setAside && `Set aside${setAside.on ? ` on ${setAside.on}` : ""}: ${setAside.reason}`,
    unique(leads.map(({ why, name }) => why || name)).join(" · "),
    closeBecause,
    credibility && [`Credibility ${credibility.score}`, credibility.reasons.join("; ")].filter(Boolean).join(": "),
  ].flatMap((line) => line || []);
}
