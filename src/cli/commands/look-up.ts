import { Option } from "commander";
import { Refusal } from "../../core/refusal";
import { EXTRA_SERVICES, type ExtraService } from "../../core/resolve/look-up";
import { capitalised } from "../../core/text/wording";
import { type Verification, changesIn, verifiedTally } from "../../core/verify/report";
import { verify } from "../../core/verify/verify";
import type { Context } from "../context";
import type { CommandGroup } from "./command";
import { matching } from "./library";

interface VerifyFlags {
  filter?: string;
  all?: boolean;
  yes?: boolean;
  service?: ExtraService[];
}

export const lookUpCommands: CommandGroup = (program, act) => {
  program
    .command("verify")
    .description("ask the services about works again, and show what differs; --yes writes it")
    .argument("[refs...]", "keys, former keys or identifiers")
    .option("--filter <filter>", "the works that a filter selects")
    .option("--all", "every work outside the trash")
    .option("--yes", "complete the pages, and mark them as verified")
    .addOption(serviceOption())
    .action(
      act(async (context, references: string[], flags: VerifyFlags) => {
        const operation = verify([...references, ...(await selected(context, references, flags))], flags.service);
        const planned = await (flags.yes ? context.perform(operation) : context.wiki.plan(operation, context.task));
        const { result: results, plan } = planned;
        const changes = context.reportOn(planned);
        const unwritten = plan.changes.length > 0 ? ["Nothing was written. Add --yes to write this."] : [];
        return {
          json: { results, ...changes.json, ...(flags.yes ? {} : { written: [], dryRun: true }) },
          lines: [
            ...results.flatMap((result) => resultLines(result, flags.yes === true)),
            `${capitalised(verifiedTally(results))}.`,
            ...(flags.yes ? changes.lines : unwritten),
          ],
          failed: results.some(({ verdict }) => verdict !== "verified"),
        };
      }),
    );
};

/** It may be repeated. */
export function serviceOption(): Option {
  const option = new Option("--service <name>", "also ask this service").choices(EXTRA_SERVICES);
  const chosen = option.parseArg?.bind(option);
  return option.argParser((name, earlier: string[] = []) => [...earlier, chosen?.<string>(name, "") ?? name]);
}

async function selected(context: Context, references: string[], { filter, all }: VerifyFlags): Promise<string[]> {
  if (filter === undefined && !all) {
    if (references.length > 0) return [];
    throw new Refusal("Say which works to verify: give their keys, a --filter or --all.");
  }
  if (filter !== undefined) return (await matching(context, filter, false)).keys;
  return (await context.wiki.load(context.task)).sources.map(({ key }) => key);
}

function resultLines(result: Verification, isWritten: boolean): string[] {
  const { verdict, key, message, hasBetterKey } = result;
  const offer =
    hasBetterKey && isWritten ? [`Its key was provisional. "litwiki rekey ${key}" gives it a proper one.`] : [];
  const details = [...changesIn(result), ...offer].map((line) => `${"".padEnd(9)} ${line}`);
  return [`${verdict.padEnd(9)} ${key}  ${message}`, ...details];
}
