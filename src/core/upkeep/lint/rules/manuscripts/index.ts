import type { Rule } from "../../rule";
import { ambiguousCitation, unknownCitation, unknownExtract, unreadableManuscript, untiedReference } from "./citations";
import { citedConcern, citedCorrected, citedRetracted } from "./notices";
import { misquotation, unverifiableQuotation } from "./quotations";
import { citedInternal, citedPreprint, citedSetAside, citedSuperseded, citedUnread } from "./standing";
import { unbackedClaim } from "./unbacked-claim";
import { wrongPage } from "./wrong-page";

export const MANUSCRIPT_RULES: readonly Rule[] = [
  unreadableManuscript,
  citedRetracted,
  misquotation,
  unknownCitation,
  ambiguousCitation,
  unknownExtract,
  untiedReference,
  wrongPage,
  citedConcern,
  citedUnread,
  citedSetAside,
  citedInternal,
  citedSuperseded,
  citedPreprint,
  citedCorrected,
  unverifiableQuotation,
  unbackedClaim,
];
