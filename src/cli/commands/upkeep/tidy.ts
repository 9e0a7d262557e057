import { counted, shortened } from "../../../core/text/wording";
import { markDistinct } from "../../../core/upkeep/tidy/distinct";
import { type Group, findGroups } from "../../../core/upkeep/tidy/groups";
import { hasPdf } from "../../../core/upkeep/tidy/keeper";
import { nameOfPage } from "../../../core/upkeep/tidy/members";
import { merge } from "../../../core/upkeep/tidy/merge";
import type { Page } from "../../../core/wiki/page";
import { sourceOf } from "../../../core/wiki/sources/source";
import type { Wiki } from "../../../core/wiki/wiki";
import type { CommandGroup } from "../command";

const NEXT_STEPS = '"litwiki merge KEEP OTHER…" merges a group, and "litwiki distinct REF…" keeps it apart for good.';

export const tidyCommands: CommandGroup = (program, act) => {
  program
    .command("duplicates")
    .description("list works that may be one, and copies left by sync conflicts")
    .action(
      act(async (context) => {
        const draft = await context.wiki.scratch(context.task);
        const [wiki, groups] = [await draft.wiki(), await findGroups(draft)];
        const summary = `${counted(groups.length, "group")}, each with the suggested keeper first. ${NEXT_STEPS}`;
        return {
          json: { groups: groups.map((group) => groupJson(wiki, group)) },
          lines:
            groups.length === 0 ? ["No duplicates."] : [...groups.flatMap((group) => groupLines(wiki, group)), summary],
        };
      }),
    );

  program
    .command("merge")
    .description("merge works, or a page and its sync copies, with nothing lost")
    .argument("<keep>", "the key, identifier or path of the page that stays")
    .argument("<others...>", "those that go into it, and then to the trash")
    .action(act((context, keeper: string, others: string[]) => context.performAndReport(merge(keeper, others))));

  program
    .command("distinct")
    .description("say for good that works or pages are not duplicates")
    .argument("<refs...>", "two or more keys, identifiers or paths")
    .action(act((context, references: string[]) => context.performAndReport(markDistinct(references))));
};

function groupJson(wiki: Wiki, { kind, reason, pages }: Group): object {
  const members = pages.map((page) => {
    const source = sourceOf(page);
    return {
      ref: nameOfPage(wiki, page),
      key: source?.key ?? null,
      path: page.path,
      title: source?.work.title ?? null,
    };
  });
  return { kind, reason, keep: members[0]?.ref, members };
}

function groupLines(wiki: Wiki, { kind, reason, pages }: Group): string[] {
  const linesOf = (page: Page): string[] => {
    const source = kind === "conflict" ? null : sourceOf(page);
    if (!source) return [`  ${page.path}`];
    const { title, venue, pages: range, doi } = source.work;
    const facts = [
      source.label,
      venue && shortened(venue, 60),
      range,
      doi,
      hasPdf(source) && "PDF",
      page.hasNotes && "notes",
    ];
    return [`  ${nameOfPage(wiki, page)}  ${title ?? ""}`, `      ${facts.filter(Boolean).join(" · ")}`];
  };
  return [reason, ...pages.flatMap(linesOf), ""];
}
