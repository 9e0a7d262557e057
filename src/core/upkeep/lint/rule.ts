import type { Comparison } from "../../evidence/quotations/verdict";
import type { Range } from "../../markdown/splice";
import type { LinkResolver } from "../../wiki/links/resolver";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";

/** Gravest first. */
export const SEVERITIES = ["error", "warning", "info"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** What the fixes of one operation share. */
export interface Repair {
  draft: WikiDraft;
  /** A fix that moves a file notes it here, so that links are rewritten once, after the last fix. */
  moves: Map<string, string>;
}

export interface Fix {
  /** What the button says, such as "Create the page". */
  label: string;
  /** It rests on a guess or a judgement, so it is applied only when its finding or its rule is chosen. */
  needsChoice?: true;
  /** It moves files, so it runs after the fixes that edit them where they were. */
  movesFiles?: true;
  /**
   * Several fixes share one draft, so a fix works from the draft's text and not from offsets found earlier.
   * It gives the path of a page that it made for the user to write in.
   */
  apply(repair: Repair): Promise<string | void> | string | void;
}

/** What a rule reports. */
export interface Flaw {
  path: string;
  /** Counted from 1, header included. */
  line: number;
  /** What to mark in an editor, by offsets in the file's text. */
  range?: Range;
  /** For a misquotation. Where it is shown, its summary stands in for the message. */
  comparison?: Comparison;
  /** Where to look in a kept copy. `page` is a PDF's. */
  evidence?: { path: string; page: number | null };
  /** Plain text that names the cause and, where there is no fix, the remedy. */
  message: string;
  /** Tells it from the rule's other flaws on that page, such as a link's target. A dismissal is remembered by it. */
  subject?: string;
  /** One cause that shows on several pages. It is reported at the first, and known by its subject alone. */
  spansPages?: true;
  /** It lies in a block that compiling again would replace. */
  isCompiled?: true;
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

/** What a check looks at. A fix or a dismissal must be given the same, to find its finding again. */
export interface CheckScope {
  /** Checks these manuscripts alone, and not the wiki. From the wiki's folder. */
  manuscripts?: readonly string[];
  /** False when nobody asked for the check. */
  opensPdfs?: boolean;
}

export interface RuleContext {
  wiki: Wiki;
  /** For reading files, the date and progress. Rules write nothing. */
  draft: WikiDraft;
  /** Unlike `wiki.links`, it also knows the rest of the vault. */
  links: LinkResolver;
  /** The files and folders whose manuscripts are checked: those that were named, or else the bound ones. */
  manuscripts: readonly string[];
  /** False when nobody asked for the check. Only the PDFs' cached texts are used then. */
  opensPdfs: boolean;
  /** Adds a line about what the check could not or did not look at. */
  notCovered: (line: string) => void;
}

/** Plants a rule's defect in the sample wiki. Examples run as tests, and in the self-test. */
export interface Example {
  /** One sentence. */
  story: string;
  /** The defect is one that regenerating would mend, so the wiki is not regenerated after planting it. */
  beforeRegenerating?: true;
  plant(draft: WikiDraft): Promise<unknown> | void;
}

export interface Rule {
  code: string;
  /** The heading of its group, such as "Dead links". */
  title: string;
  severity: Severity;
  /** What it looks for and why, in a sentence or two. It is shown in the settings and in docs/lint.md. */
  about: string;
  examples: [Example, ...Example[]];
  /** It reads no file, and only what a page's `print` covers, so its findings stand while only notes are edited. */
  ignoresNotes?: true;
  check(context: RuleContext): Flaw[] | Promise<Flaw[]>;
}
