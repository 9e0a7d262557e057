import { Option } from "commander";
import { describeOffer } from "../../../core/intake/ingest/report";
import { EXTRA_SERVICES, type ExtraService } from "../../../core/intake/resolve/look-up";
import type { Choice, Offer } from "../../../core/intake/resolve/offers";
import { type Verification, changesIn, isSettled, verifiedTally } from "../../../core/intake/verify/report";
import { verify } from "../../../core/intake/verify/verify";
import { Refusal } from "../../../core/refusal";
import { capitalised } from "../../../core/text/wording";
import type { Context } from "../../context";
import { type CommandGroup, positiveNumber } from "../command";
import { matching } from "../works";

export interface PickFlags {
  pick?: number;
  reason?: string;
}

interface VerifyFlags extends PickFlags {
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
    .option("--pick <number>", "for one work: complete it from this candidate, which did not pass", positiveNumber)
    .option("--reason <text>", "why, for the page's notes")
    .action(
      act(async (context, references: string[], flags: VerifyFlags) => {
        const chosen = [...references, ...(await selected(context, references, flags))];
        const choice = choiceOf(flags);
        if (choice && (references.length !== 1 || chosen.length > 1))
          throw new Refusal("--pick is for one work. Give its key alone.");
        const operation = verify(chosen, flags.service, new Map(choice ? [[chosen[0] ?? "", choice]] : []));
        const writes = flags.yes === true || choice !== null;
        const planned = await context.performIf(writes, operation);
        const { result: results, plan } = planned;
        const changes = context.reportOn(planned);
        const unwritten = plan.changes.length > 0 ? ["Nothing was written. Add --yes to write this."] : [];
        return {
          json: { results, ...changes.json, ...(writes ? {} : { written: [], dryRun: true }) },
          lines: [
            ...results.flatMap((result) => resultLines(result, writes)),
            `${capitalised(verifiedTally(results))}.`,
            ...(writes ? changes.lines : unwritten),
          ],
          failed: !results.every(isSettled),
        };
      }),
    );
};

export function choiceOf({ pick, reason }: PickFlags): Choice | null {
  if (pick === undefined && reason === undefined) return null;
  if (pick === undefined || reason === undefined) throw new Refusal("--pick and --reason go together. Give both.");
  return { number: pick, reason };
}

export function offerLines(offer: Offer): string[] {
  return [`${offer.number}. ${offer.title}`, `   ${describeOffer(offer)}`, `   ${offer.disagreements.join(" ")}`];
}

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
  const { verdict, key, message, hasBetterKey, candidates } = result;
  const offer =
    hasBetterKey && isWritten ? [`Its key was provisional. "litwiki rekey ${key}" gives it a proper one.`] : [];
  const howToPick = candidates.length > 0 ? [`To take one: litwiki verify ${key} --pick N --reason "why"`] : [];
  const details = [...changesIn(result), ...offer, ...candidates.flatMap(offerLines), ...howToPick].map(
    (line) => `${"".padEnd(9)} ${line}`,
  );
  return [`${verdict.padEnd(9)} ${key}  ${message}`, ...details];
}
