import type { Rule } from "../../rule";
import { extractLocator, extractPage, misquotedExtract } from "./anchoring";
import { deadExtractLink } from "./dead-extract-link";
import { extractForm, extractOfUnread } from "./form";

export const EXTRACT_RULES: readonly Rule[] = [
  misquotedExtract,
  extractLocator,
  extractPage,
  extractForm,
  extractOfUnread,
  deadExtractLink,
];
