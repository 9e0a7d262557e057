import type { Wiki } from "../wiki/wiki";
import type { WikiDraft } from "../wiki/wiki-draft";

export type Severity = "error" | "warning" | "info";

export interface Fix {
  /** What the button says, such as "Create the page". */
  label: string;
  /** Several fixes share one draft, so a fix works from the draft's text and not from offsets found earlier. */
  apply(draft: WikiDraft): Promise<void>;
}

/** What a rule reports. */
export interface Flaw {
  path: string;
  /** Counted from 1, header included. */
  line: number;
  /** Plain text that names the cause and, where there is no fix, the remedy. */
  message: string;
  /** Tells it from the rule's other flaws on that page, such as a link's target. A dismissal is remembered by it. */
  subject?: string;
  /** When it differs from the rule's. */
  severity?: Severity;
  /** The first is the one that "fix all" applies. */
  fixes?: Fix[];
}

export interface Finding extends Flaw {
  code: string;
  severity: Severity;
  /** Stays the same while lines move. */
  id: string;
  fixes: Fix[];
}

export interface RuleContext {
  wiki: Wiki;
  /** For reading files, the date and progress. Rules write nothing. */
  draft: WikiDraft;
  /** Adds a line about what the check could not or did not look at. */
  notCovered(line: string): void;
}

/** Plants a rule's defect in the sample wiki. Examples run as tests, and docs/lint.md is made from them. */
export interface Example {
  /** One sentence. */
  story: string;
  plant(draft: WikiDraft): Promise<void>;
}

export interface Rule {
  code: string;
  /** The heading of its group, such as "Dead links". */
  title: string;
  severity: Severity;
  /** What it looks for and why, in a sentence or two. */
  about: string;
  examples: [Example, ...Example[]];
  check(context: RuleContext): Flaw[] | Promise<Flaw[]>;
}
