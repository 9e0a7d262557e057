import type { Rule } from "../../rule";

export const READING_RULES: readonly Rule[] = [];
