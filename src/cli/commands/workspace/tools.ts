import { Argument } from "commander";
import { TOOLS, type Tool } from "../../../core/wiki/settings/settings";
import { TOOL_PURPOSES, switchTool } from "../../../core/workspace/setup/tools";
import type { CommandGroup } from "../command";

export const toolCommands: CommandGroup = (program, act) => {
  program
    .command("tools")
    .description("list the tools that are off by default, or switch one")
    .addArgument(new Argument("[tool]").choices(TOOLS))
    .addArgument(new Argument("[state]").choices(["on", "off"]))
    .action(
      act(async (context, tool: Tool | undefined, state: string | undefined) => {
        if (tool && state) return context.performAndReport(switchTool(tool, state === "on"));
        const { settings } = await context.wiki.load(context.task);
        const tools = (tool ? [tool] : TOOLS).map((name) => ({ name, on: settings.tools.includes(name) }));
        const lines = tools.map(({ name, on }) => `${name.padEnd(12)} ${on ? "on " : "off"}  ${TOOL_PURPOSES[name]}`);
        return { json: { tools }, lines };
      }),
    );
};
