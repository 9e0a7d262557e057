import type { FullText } from "../../formats/full-text";
import type { Candidate } from "../../services/service";
import { type Work, namedPeople } from "../../wiki/sources/work";
import { identifiersOfWork } from "./identifiers";
import { type IdentityCheck, disagreementsOf, identityCheck } from "./identity-check";
import { recordCheck } from "./record-check";
import type { WorkRequest } from "./requests";
import type { Question } from "./resolver";
import { placeOf } from "./ties";

export function questionFor({ text, identifier, isReference }: WorkRequest): Question {
  if (!isReference) return { identifier, query: null, check: null };
  return { identifier, query: { text, title: null }, cited: text, check: (...given) => referenceCheck(text, ...given) };
}

/** Asks at a work's own identifier, or else by its title. `text` is that of its copy. */
export function questionAbout(work: Work, text: FullText | null): Question {
  const { title, year } = work;
  const words = [namedPeople(work)[0]?.family, year, title].filter(Boolean).join(". ");
  return {
    identifier: identifiersOfWork(work)[0] ?? null,
    query: title !== null && /\p{L}{2}/u.test(title) ? { text: words, title } : null,
    cited: placeOf(work),
    check: (candidate, isByIdentifier) => recordCheck(work, candidate, { text, isByIdentifier }),
  };
}

/** Beside its own identifier a reference may drop a subtitle, as it may not in a search. */
function referenceCheck(text: string, { work, years }: Candidate, isByIdentifier: boolean): IdentityCheck {
  const check = identityCheck(text, work, years);
  if (!isByIdentifier || check.relation !== "longer") return check;
  const agreed = { ...check, title: "agrees" as const };
  const disagreements = disagreementsOf(agreed, work, years);
  return { ...agreed, disagreements, passes: disagreements.length === 0 };
}
