import type { Rule } from "../../rule";

export const MANUSCRIPT_RULES: readonly Rule[] = [];
