import type { Rule } from "../rule";
import { autoHandEdit } from "./blocks/auto-hand-edit";
import { autoMarkers } from "./blocks/auto-markers";
import { heldBibliography } from "./blocks/held-bibliography";
import { indexDrift } from "./blocks/index-drift";
import { openCodeFence } from "./blocks/open-code-fence";
import { alteredCopy } from "./copies/altered-copy";
import { emptyCopy } from "./copies/empty-copy";
import { missingCopy } from "./copies/missing-copy";
import { ownerlessCopy } from "./copies/ownerless-copy";
import { unreadPdf } from "./copies/unread-pdf";
import { EXTRACT_RULES } from "./extracts";
import { aliasLink } from "./links/alias-link";
import { ambiguousLink } from "./links/ambiguous-link";
import { deadLink } from "./links/dead-link";
import { orphanPage } from "./links/orphan-page";
import { MANUSCRIPT_RULES } from "./manuscripts";
import { brokenManifest } from "./pages/broken-manifest";
import { conflictCopy } from "./pages/conflict-copy";
import { inventoryValue } from "./pages/inventory-value";
import { brokenCandidate, brokenWatch } from "./pages/ledgers";
import { misplacedFile } from "./pages/misplaced-file";
import { openContradiction } from "./pages/open-contradiction";
import { outdatedOutput } from "./pages/outdated-output";
import { projectGoal, projectMember } from "./pages/projects";
import { propertyDrift } from "./pages/property-drift";
import { retractedSource } from "./pages/retracted-source";
import { stalePage } from "./pages/stale-page";
import { supersededSource } from "./pages/superseded-source";
import { unknownNotice } from "./pages/unknown-notice";
import { unreadablePage } from "./pages/unreadable-page";
import { duplicateIdentifier } from "./papers/duplicate-identifier";
import { duplicateKey } from "./papers/duplicate-key";
import { missingFields } from "./papers/missing-fields";
import { missingGist } from "./papers/missing-gist";
import { missingKey } from "./papers/missing-key";
import { provisionalKey } from "./papers/provisional-key";
import { venueSpellings } from "./papers/venue-spellings";
import { READING_RULES } from "./reading";
import { deadCardCitation } from "./reading/card-citations";
import { markedStatement, relationToRetracted } from "./retract";
import { brokenVocabulary } from "./terms/broken-vocabulary";
import { missingConceptPage } from "./terms/missing-concept-page";
import { offVocabulary } from "./terms/off-vocabulary";
import { oneSidedConcept } from "./terms/one-sided-concept";
import { orphanedConcept } from "./terms/orphaned-concept";
import { uncategorized } from "./terms/uncategorized";
import { untagged } from "./terms/untagged";

/** Within one severity, findings come in this order. */
export const RULES: readonly Rule[] = [
  unreadablePage,
  brokenVocabulary,
  brokenWatch,
  brokenCandidate,
  duplicateKey,
  conflictCopy,
  autoMarkers,
  autoHandEdit,
  openCodeFence,
  offVocabulary,
  alteredCopy,
  missingCopy,
  ownerlessCopy,
  emptyCopy,
  unreadPdf,
  ...EXTRACT_RULES,
  ...MANUSCRIPT_RULES,
  ...READING_RULES,
  misplacedFile,
  missingKey,
  duplicateIdentifier,
  missingFields,
  propertyDrift,
  inventoryValue,
  brokenManifest,
  projectGoal,
  projectMember,
  missingGist,
  deadLink,
  deadCardCitation,
  aliasLink,
  ambiguousLink,
  missingConceptPage,
  indexDrift,
  heldBibliography,
  uncategorized,
  retractedSource,
  unknownNotice,
  markedStatement,
  relationToRetracted,
  supersededSource,
  openContradiction,
  outdatedOutput,
  stalePage,
  oneSidedConcept,
  provisionalKey,
  venueSpellings,
  untagged,
  orphanedConcept,
  orphanPage,
];
