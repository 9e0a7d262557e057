import { type ServerOptions, toolServer } from "../mcp/server";
import { type CommandGroup, repeated } from "./command";

export const mcpCommands: CommandGroup = (program, act) => {
  program
    .command("mcp")
    .description("serve the wiki to an agent over standard input and output; read-only and offline unless told")
    .option("--write", "also offer ingest, tag, extract, note, relate, output and undo")
    .option("--network", "let ingest look papers up")
    .option("--root <dir>", "another folder whose files may be checked and ingested (repeatable)", repeated)
    .option("--agent <name>", "the name that signs its work (else the client's own)")
    .action(
      act(async (context, options: ServerOptions) => {
        const server = toolServer(context, options);
        const { serve } = await import("../mcp/stdio");
        await serve(server);
        return { json: {}, lines: [] };
      }),
    );
};
