import * as v from "valibot";
import type { Host } from "../ports";
import { Refusal } from "../refusal";
import { compareText } from "../text/fold";
import { exactText, toBytes } from "../text/utf8";
import { type Plan, bytesOf } from "./plan";
import { type Step, fingerprint, stepSchema } from "./steps";
import { cannotWrite } from "./write-failure";

const KEPT_OPERATIONS = 100;

const entrySchema = v.object({
  version: v.literal(1),
  id: v.pipe(v.string(), v.regex(/^\d+$/)),
  operation: v.string(),
  subject: v.string(),
  time: v.number(),
  files: v.number(),
  agent: v.optional(v.string()),
});

const UNDESCRIBED = {
  version: 1,
  operation: "operation",
  subject: "with a damaged description",
  time: 0,
  files: 0,
} as const;

/** One operation in the history. "applying" and "undoing" are left behind by a crash. */
export type JournalEntry = v.InferOutput<typeof entrySchema> & { state: (typeof STATES)[number] };

/** In order. Each is recorded by a file of its own, so that a crash in mid-write cannot garble an earlier one. */
const STATES = ["applying", "done", "undoing", "undone"] as const;

/** This device's record of operations, in `.litwiki/<device id>/`. */
export class Journal {
  constructor(private readonly host: Host) {}

  /** Newest first. */
  async entries(): Promise<JournalEntry[]> {
    const names = new Set(await this.names());
    const entries: JournalEntry[] = [];
    for (const name of [...names].filter((candidate) => /^\d+\.json$/.test(candidate)).sort(compareText)) {
      const id = name.slice(0, -".json".length);
      const entry = v.safeParse(entrySchema, await this.readJson(name));
      const state = STATES.findLast((candidate) => names.has(`${id}.${candidate}`));
      if (entry.success) entries.unshift({ ...entry.output, id, state: state ?? "applying" });
      // Passing over an operation that was carried out would make undo take back the one before it.
      else if (state) entries.unshift({ ...UNDESCRIBED, id, state });
    }
    return entries;
  }

  /** What a crash left behind, newest first. */
  async unfinished(): Promise<JournalEntry[]> {
    return (await this.entries()).filter(({ state }) => state === "applying" || state === "undoing");
  }

  /** Records a plan before any of it is applied. The entry is written last, so it never lacks its steps. */
  async begin(plan: Plan, steps: readonly Step[], files: number): Promise<JournalEntry> {
    const numbers = (await this.names()).map((name) => parseInt(name, 10) || 0);
    const id = String(numbers.reduce((a, b) => Math.max(a, b), 0) + 1).padStart(8, "0");
    const { operation, subject, agent } = plan;
    const entry = { version: 1 as const, id, operation, subject, time: this.host.clock.now(), files, agent };
    try {
      for (const change of plan.changes) {
        if (change.kind === "trash")
          await this.write(`${id}.${fingerprint(change.content)}`, await bytesOf(change.content));
      }
      await this.write(`${id}.steps`, JSON.stringify(steps));
      await this.write(`${id}.json`, JSON.stringify(entry));
    } catch (error) {
      // On a full disk, half an entry would take the last of the room.
      await this.forget(entry).catch(() => undefined);
      throw error;
    }
    return { ...entry, state: "applying" };
  }

  async mark({ id }: JournalEntry, state: JournalEntry["state"]): Promise<void> {
    await this.write(`${id}.${state}`, "");
  }

  async steps({ id, operation }: JournalEntry): Promise<Step[]> {
    const steps = v.safeParse(v.array(stepSchema), await this.readJson(`${id}.steps`));
    if (steps.success) return steps.output;
    throw new Refusal(
      `The journal's record of this ${operation} is damaged, so it cannot be undone. Earlier ones still can, from the history.`,
    );
  }

  /** The content of a file that the operation trashed. */
  async blob({ id }: JournalEntry, name: string): Promise<Uint8Array | null> {
    const content = await this.host.state.read(`${this.host.device.id}/${id}.${name}`);
    return content && fingerprint(content) === name ? content : null;
  }

  async forget({ id }: Pick<JournalEntry, "id">): Promise<void> {
    const rest = (await this.names()).filter((name) => name.startsWith(`${id}.`) && name !== `${id}.json`);
    for (const name of [`${id}.json`, ...rest]) await this.host.state.remove(`${this.host.device.id}/${name}`);
  }

  async prune(): Promise<void> {
    const names = await this.names();
    for (const halfWritten of names.filter((name) => name.endsWith(".tmp")))
      await this.host.state.remove(`${this.host.device.id}/${halfWritten}`);
    const ids = new Set(names.flatMap((name) => /^\d+(?=\.)/.exec(name) ?? []));
    for (const id of [...ids].sort(compareText).slice(0, -KEPT_OPERATIONS)) await this.forget({ id });
  }

  private names(): Promise<string[]> {
    return this.host.state.list(this.host.device.id);
  }

  private write(name: string, content: string | Uint8Array): Promise<void> {
    return this.host.state.write(`${this.host.device.id}/${name}`, toBytes(content)).catch(cannotWrite("The journal"));
  }

  private async readJson(name: string): Promise<unknown> {
    const bytes = await this.host.state.read(`${this.host.device.id}/${name}`);
    try {
      return JSON.parse((bytes && exactText(bytes)) ?? "");
    } catch {
      return null;
    }
  }
}
