import { Refusal, messageOf } from "../../refusal";
import { Cancelled, type Task } from "../../task";
import { oneLine } from "../../text/lines";
import { shortened } from "../../text/wording";
import type { Check } from "./check";
import { allChecks } from "./checks";
import { NoAnswer, within } from "./patience";
import { withoutPrivatePaths } from "./private-paths";
import { type Outcome, type SelfTestReport, reportOf } from "./report";
import type { Rig } from "./rig";
import { ScratchFolder, removeLeftovers } from "./scratch-folder";

/** For one check, on a slow phone. */
const SECONDS_ALLOWED = 60;
const LONGEST_MESSAGE = 800;
const FOLDER = "folder";

/** Tries the host's real ports in a scratch folder, and removes it whatever happens. It throws only when cancelled. */
export async function selfTest(rig: Rig, task: Task): Promise<SelfTestReport> {
  const started = rig.clock.now();
  const scratch = new ScratchFolder(rig);
  const checks: Check[] = [
    {
      group: FOLDER,
      name: "no folder of an interrupted run remains",
      ifNot: "You may delete any folder whose name starts with “litwiki-self-test-”.",
      run: () => removeLeftovers(rig),
    },
    { group: FOLDER, name: "a scratch folder is made", run: () => scratch.make() },
    ...allChecks(rig),
  ];
  const run = new Run(rig, scratch);
  let stopped: Error | undefined;
  try {
    for (const [index, check] of checks.entries())
      await run.attempt(check, () => task.step(`Self-test: ${check.group}`, index, checks.length));
  } catch (error) {
    stopped = error as Error;
  }
  const removal = await run.clearUp();
  if (stopped) throw removal.result === "failed" ? new Refusal(`Cancelled. ${removal.message}`) : stopped;
  const seconds = Math.round((rig.clock.now() - started) / 100) / 10;
  return reportOf([...run.outcomes.values(), removal], { ...rig.versions, "pdf.js": await pdfVersion(rig) }, seconds);
}

class Run {
  readonly outcomes = new Map<Check, Outcome>();
  private isStuck = false;
  private isOver = false;

  constructor(
    private readonly rig: Rig,
    private readonly scratch: ScratchFolder,
  ) {}

  async attempt(check: Check, progress: () => Promise<void>): Promise<void> {
    const { scratch } = this;
    const { group, name, ifNot } = check;
    const note = (result: Outcome["result"], message: string | null): void =>
      void this.outcomes.set(check, { group, name, result, message });
    const step = (): Promise<void> => (this.isOver ? Promise.reject(new Cancelled()) : progress());
    await step();
    const obstacle = this.obstacleTo(check);
    if (obstacle) return note("skipped", obstacle);
    try {
      const work = check.run({
        newHost: () => scratch.newHost(),
        folderOf: (host) => scratch.folderOf(host),
        task: { step },
      });
      // The folder's own checks are not cut short, since they write past the stores that can be closed.
      await within(this.rig.clock, SECONDS_ALLOWED, work, group === FOLDER ? undefined : step);
      note("passed", null);
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      this.isStuck = error instanceof NoAnswer && ifNot === undefined;
      note(ifNot === undefined ? "failed" : "warning", [this.told(error), ifNot ?? []].flat().join(" "));
    }
  }

  async clearUp(): Promise<Outcome> {
    this.isOver = true;
    const about = { group: FOLDER, name: "the scratch folder and its cache are removed" };
    if (!this.scratch.wasMade) return { ...about, result: "skipped", message: "None was made." };
    try {
      await this.scratch.remove();
      return { ...about, result: "passed", message: null };
    } catch (error) {
      const remedy = `Delete the folder ${this.scratch.name} if it is still there, or run the self-test again.`;
      return { ...about, result: "failed", message: `${this.told(error)} ${remedy}` };
    }
  }

  private obstacleTo({ group, needs, isOfTrash }: Check): string | null {
    if (isOfTrash && this.rig.sparesTrash) return "It would leave files in your trash.";
    if (this.isStuck) return "An earlier check never ended.";
    if (group !== FOLDER && !this.scratch.wasMade) return "There is no scratch folder.";
    return needs && this.outcomes.get(needs)?.result !== "passed" ? `It needs “${needs.name}”.` : null;
  }

  private told(error: unknown): string {
    const kind = error instanceof Error && error.name !== "Error" ? `${error.name}: ` : "";
    const text = shortened(oneLine(withoutPrivatePaths(kind + messageOf(error), this.scratch.name)), LONGEST_MESSAGE);
    return text.endsWith(".") ? text : `${text}.`;
  }
}

async function pdfVersion({ pdf, clock }: Rig): Promise<string> {
  try {
    const { version } = (await within(clock, 2, pdf())).library as { version?: unknown };
    return typeof version === "string" ? version : "unknown";
  } catch {
    return "not loaded";
  }
}
