import { identityCheck } from "../../intake/resolve/identity-check";
import { fold } from "../../text/fold";
import { PREPRINT } from "../../wiki/cited/fingerprint";
import { isPreprint, isPreprintDoi, isPublished } from "../../wiki/sources/preprints";
import type { Source } from "../../wiki/sources/source";
import { namedPeople } from "../../wiki/sources/work";
import type { Wiki } from "../../wiki/wiki";
import { worksBy } from "./entries";

/** The page of a preprint's published version, where the library has both. */
export function publishedVersionOf(wiki: Wiki, preprint: Source): Source | null {
  const { work, record, key } = preprint;
  if (!isPreprint(work)) return null;
  const isCandidate = (other: Source): boolean =>
    !other.isTrashed &&
    isPublished(other.work) &&
    !record.distinct.includes(other.key) &&
    !other.record.distinct.includes(key);
  const isSame = (other: Source): boolean => {
    const { title, author } = identityCheck(work, other.work);
    return title === "agrees" && author === "agrees" && (other.work.year ?? Infinity) >= (work.year ?? 0);
  };
  const ids = [`arxiv:${work.arxiv?.toLowerCase()}`, `doi:${work.doi?.toLowerCase()}`];
  const sharing = ids.flatMap((id) => wiki.withIdentifier(id)).filter(isCandidate);
  return (
    sharing.find((other) => identityCheck(work, other.work).author !== "differs") ??
    worksBy(wiki, namedPeople(work)[0]?.family ?? "").find((other) => isCandidate(other) && isSame(other)) ??
    null
  );
}

/** Whether an entry gives a published work's preprint and nothing of where it was published. Physics gives both. */
export function entryNamesPreprint(entry: string, source: Source): boolean {
  const { doi, venue, volume, pages, title } = source.work;
  const text = fold(entry).replace(fold(title ?? ""), " ");
  const numbers = new Set(text.match(/\d+(?:\.\d+)?/g));
  const hasPlace = [volume, pages].some((part) => numbers.has(/\d+/.exec(part ?? "")?.[0] ?? ""));
  const isNamed = [doi, venue].some((part) => part !== null && text.includes(fold(part)));
  return isPublished(source.work) && PREPRINT.test(text) && !hasPlace && !isNamed;
}

/** Whether a key is one that a published work had as a preprint: it names the server, or an earlier year. */
export function keyNamesPreprint(key: string, source: Source): boolean {
  const { work, record } = source;
  const wasPreprint = work.arxiv !== null || record.otherIds.some((id) => isPreprintDoi(id.replace(/^doi:/, "")));
  const isEarlier = Number(/(?:19|20)\d\d/.exec(key)?.[0]) < (work.year ?? 0);
  const isFormer = key !== source.key && [...record.formerKeys, ...record.arrivalKeys].includes(key);
  return isPublished(source.work) && wasPreprint && isFormer && (isEarlier || PREPRINT.test(key));
}
