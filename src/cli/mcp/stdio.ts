// The only file that imports the SDK. The build keeps it apart, so it shares nothing but types with the rest.

import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ListToolsRequestSchema, type Tool } from "@modelcontextprotocol/sdk/types.js";
import { Writable } from "node:stream";
import manifest from "../../../manifest.json";

export interface ToolServer {
  instructions: string;
  tools: Tool[];
  /** It never throws: a failure is `{error}`. */
  call(name: string, given: Record<string, unknown>, client: string, signal: AbortSignal): Promise<object>;
}

/** Resolves when the client has gone. Calls that are under way still end in order. */
export async function serve(offered: ToolServer): Promise<void> {
  const about = { name: manifest.id, title: manifest.name, version: manifest.version };
  const { server } = new McpServer(about, { capabilities: { tools: {} }, instructions: offered.instructions });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: offered.tools }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
    const json = await offered.call(params.name, params.arguments ?? {}, server.getClientVersion()?.name ?? "", signal);
    return { content: [{ type: "text", text: JSON.stringify(json) }], isError: "error" in json };
  });
  const ended = new Promise((resolve) => process.stdin.once("end", resolve).once("close", resolve));
  process.once("SIGINT", () => process.stdin.destroy());
  await server.connect(new StdioServerTransport(process.stdin, takeStandardOutput()));
  await ended;
}

/** Whatever else prints there from now on, as pdf.js does, goes to standard error. */
function takeStandardOutput(): Writable {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  return new Writable({ write: (chunk: Buffer, _, done) => void write(chunk, () => done()) });
}
