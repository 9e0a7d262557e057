import { describeRead, readKeptPdfs } from "../../../core/intake/ingest/pdfs/read-kept";
import type { Commands } from "../../commands/kit";

const LINES_TOLD = 5;

export function registerReadPdfs(commands: Commands): void {
  commands.addForWiki({
    id: "read-pdfs",
    name: "Read the kept PDFs",
    icon: "file-text",
    run: (bench, live) =>
      bench.perform(live, readKeptPdfs(), { message: (read) => describeRead(read).slice(0, LINES_TOLD) }),
  });
}
