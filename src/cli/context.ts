import { resolve } from "node:path";
import { type Change, touchedPaths } from "../core/changes/plan";
import { describePlan, diffOf, shownChanges } from "../core/changes/preview";
import { OpenWiki, type Planned } from "../core/open-wiki";
import type { Task } from "../core/task";
import { atMost, counted } from "../core/text/wording";
import type { Tool } from "../core/wiki/settings/settings";
import type { Wiki } from "../core/wiki/wiki";
import type { Operation } from "../core/wiki/wiki-draft";
import { requireTool } from "../core/workspace/setup/tools";
import { diskHost, findWiki, pathFrom } from "./host/disk-host";
import type { Terminal } from "./terminal";

export interface Flags {
  wiki?: string;
  json?: boolean;
  dryRun?: boolean;
  offline?: boolean;
  today?: string;
}

/** What a command has to say, for programs and for people. */
export interface Report {
  json: object;
  lines: string[];
  /** Done, but an input failed or a finding is an error. */
  failed?: boolean;
  /** Lines for people that take longer, and that the others do not wait for. */
  later?(): Promise<string[]>;
}

export const MARKS = { added: "+", removed: "-", same: " ", gap: "…" };
const PATHS_LISTED = 12;

/** What every command works with. */
export class Context {
  constructor(
    readonly flags: Flags,
    readonly terminal: Terminal,
    readonly task: Task,
    private opened?: { root: string; wiki: OpenWiki },
  ) {}

  get wiki(): OpenWiki {
    return this.open().wiki;
  }

  /** Whether an operation is carried out, and so may be told of in the past tense. */
  get writes(): boolean {
    return !this.flags.dryRun;
  }

  /** For `init`, whose folder is not yet a wiki. */
  openAt(folder: string): string {
    const root = this.onDisk(folder);
    this.opened = {
      root,
      wiki: new OpenWiki(diskHost(root, this.terminal.environment, this.flags.today, this.flags.offline)),
    };
    return root;
  }

  onDisk(argument: string): string {
    return resolve(this.terminal.workingFolder, argument);
  }

  /** A file argument, from the wiki's folder. */
  pathOf(argument: string): string {
    return pathFrom(this.open().root, this.onDisk(argument));
  }

  /** A path of the wiki, as another program can open it. */
  fileAt(path: string): string {
    return resolve(this.open().root, path);
  }

  /** The wiki, for a command that refuses while its tool is off. */
  async loadFor(tool: Tool): Promise<Wiki> {
    const wiki = await this.wiki.load(this.task);
    requireTool(wiki.settings, tool);
    return wiki;
  }

  /** Runs an operation, or with --dry-run only plans it. */
  perform<Result>(operation: Operation<Result>): Promise<Planned<Result>> {
    return this.flags.dryRun ? this.wiki.plan(operation, this.task) : this.wiki.run(operation, this.task);
  }

  /** For a command that needs --yes: until it is given, the operation is only planned. */
  performIf<Result>(isAgreed: boolean | undefined, operation: Operation<Result>): Promise<Planned<Result>> {
    return isAgreed ? this.perform(operation) : this.wiki.plan(operation, this.task);
  }

  async performAndReport<Result>(operation: Operation<Result>): Promise<Report> {
    return this.reportOn(await this.perform(operation));
  }

  reportOn({ plan, held = [], warnings = [] }: Pick<Planned<unknown>, "plan"> & Partial<Planned<unknown>>): Report {
    const written = touchedPaths(plan);
    const json = { written, held, warnings, dryRun: this.flags.dryRun === true };
    const heldLine = `Left ${counted(held.length, "page")} as before (${atMost(PATHS_LISTED, held, (path) => path, "").join(", ")}). "litwiki lint" says why.`;
    const warning = held.length === 0 ? warnings : [...warnings, heldLine];
    if (this.flags.dryRun)
      return {
        json,
        lines: [...shownChanges(plan).flatMap(diffLines), `${describePlan(plan)} Nothing was written.`, ...warning],
      };
    const lines =
      written.length === 0
        ? ["Nothing to change."]
        : [
            `Changed ${counted(written.length, "file")}:`,
            ...atMost(PATHS_LISTED, written, (path) => `  ${path}`, "  "),
          ];
    return { json, lines: [...lines, ...warning] };
  }

  private open(): { root: string; wiki: OpenWiki } {
    const { environment, workingFolder } = this.terminal;
    if (!this.opened) this.openAt(findWiki(this.flags.wiki ?? environment.LITERATURE_WIKI_PATH, workingFolder));
    return this.opened as { root: string; wiki: OpenWiki };
  }
}

function diffLines(change: Change): string[] {
  const title = `${change.kind} ${change.kind === "move" ? `${change.from} → ` : ""}${change.path}`;
  return change.kind === "edit"
    ? [title, ...diffOf(change).map(({ kind, text }) => `  ${MARKS[kind]} ${text}`)]
    : [title];
}
