import type { Rule } from "../../rule";

export const EXTRACT_RULES: readonly Rule[] = [];
