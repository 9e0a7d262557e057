import type { Rule } from "../../rule";
import { illegalGrade, unexplainedSetAside, unnamedParts } from "./grades";
import { doubledDocument, missingDocument, unregisteredDocument } from "./internal";
import { circularRelation, oneWayRelated, relationToNoWork } from "./relations";

export const READING_RULES: readonly Rule[] = [
  illegalGrade,
  unnamedParts,
  unexplainedSetAside,
  relationToNoWork,
  circularRelation,
  oneWayRelated,
  missingDocument,
  doubledDocument,
  unregisteredDocument,
];
