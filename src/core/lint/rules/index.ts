import type { Rule } from "../rule";
import { unreadablePage } from "./pages/unreadable-page";
import { missingFields } from "./papers/missing-fields";
import { brokenVocabulary } from "./terms/broken-vocabulary";

/** Within one severity, findings come in this order. */
export const RULES: readonly Rule[] = [unreadablePage, brokenVocabulary, missingFields];
