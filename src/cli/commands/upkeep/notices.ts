import { abridged, capitalised } from "../../../core/text/wording";
import { checkNotices } from "../../../core/upkeep/notices/check";
import {
  type NoticeResult,
  describeLifted,
  gapsIn,
  newsIn,
  noteworthy,
  noticeTally,
} from "../../../core/upkeep/notices/report";
import { describeNotice } from "../../../core/upkeep/notices/wording";
import type { Notice } from "../../../core/wiki/standing/notices";
import type { CommandGroup } from "../command";
import { matching } from "../works";

export const noticeCommands: CommandGroup = (program, act) => {
  program
    .command("notices")
    .description("ask about retractions, corrections and new versions, and record them")
    .argument("[refs...]", "keys, former keys or identifiers; without any, every work outside the trash")
    .option("--filter <filter>", "the works that a filter selects")
    .action(
      act(async (context, references: string[], { filter }: { filter?: string }) => {
        const selected = filter === undefined ? [] : (await matching(context, filter, false)).keys;
        const isAll = filter === undefined && references.length === 0;
        const planned = await context.perform(checkNotices(isAll ? null : [...references, ...selected]));
        const [results, changes] = [planned.result, context.reportOn(planned)];
        const count = (wanted: string): number => results.filter(({ state }) => state === wanted).length;
        const counts = { checked: count("checked"), unknown: count("unknown"), uncheckable: count("uncheckable") };
        return {
          json: { ...changes.json, ...counts, results },
          lines: [
            ...noteworthy(results).flatMap(resultLines),
            ...gapsIn(results).flatMap(({ heading, cause, works }) => [
              `${heading} (${abridged(works.map(({ key }) => key))})`,
              `  ${cause}`,
            ]),
            `${capitalised(newsIn(results))}. ${noticeTally(results)}.`,
            ...changes.lines,
          ],
          failed: counts.unknown > 0,
        };
      }),
    );
};

function resultLines({ key, notices, added, lifted }: NoticeResult): string[] {
  const told = notices.map(
    (notice) => `${added.includes(notice) ? "New: " : ""}${describeNotice(notice)}${nextStep(notice, key)}`,
  );
  return [key, ...[...told, ...lifted.map(describeLifted)].map((line) => `  ${line}`)];
}

function nextStep({ kind, from }: Notice, key: string): string {
  if (kind === "published") return ` "litwiki verify ${key} --yes" takes its details.`;
  return kind === "new-version" && from === "arxiv" ? ` "litwiki fetch ${key}" gets it.` : "";
}
