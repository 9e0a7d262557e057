import { Argument } from "commander";
import { nameOf } from "../../../core/text/paths";
import { counted } from "../../../core/text/wording";
import { DUAL_LINKS, type Settings } from "../../../core/wiki/settings/settings";
import { setOptions } from "../../../core/workspace/setup/options";
import { copyForPandoc } from "../../../core/writing/export/pandoc/copy";
import type { CommandGroup } from "../command";

export const pandocCommands: CommandGroup = (program, act) => {
  program
    .command("pandoc")
    .description("write a copy of a page or a manuscript with Pandoc's citations, and its .bib")
    .argument("<file>", "from this folder, or else from the wiki's")
    .option("--replace", "also when the earlier copy has been edited")
    .action(
      act(async (context, file: string, options: { replace?: true }) => {
        const { files } = context.wiki.host;
        const isInWiki = !(await files.kindOf(context.pathOf(file))) && (await files.kindOf(file));
        const planned = await context.perform(copyForPandoc(isInWiki ? file : context.pathOf(file), options));
        const { json, lines } = context.reportOn(planned);
        const { path, keys } = planned.result;
        const next = `It cites ${counted(keys.length, "work")}. In its folder, run pandoc --citeproc on ${nameOf(path)}.`;
        return { json: { ...json, ...planned.result }, lines: context.writes ? [...lines, next] : lines };
      }),
    );
  program
    .command("dual-links")
    .description("say or set where generated links have a Markdown twin, for reading on GitHub")
    .addArgument(new Argument("[where]").choices(DUAL_LINKS))
    .action(
      act(async (context, where: Settings["dualLinks"] | undefined) => {
        if (where) return context.performAndReport(setOptions({ dualLinks: where }));
        const { dualLinks } = (await context.wiki.load(context.task)).settings;
        return { json: { dualLinks }, lines: [dualLinks] };
      }),
    );
};
