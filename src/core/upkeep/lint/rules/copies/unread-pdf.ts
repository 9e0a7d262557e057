import { knownFault } from "../../../../evidence/kept-text/copy-text";
import { readPdfs } from "../../../../evidence/kept-text/kept-pdfs";
import { completeFromPdfs, neverRead } from "../../../../intake/ingest/pdfs/read-kept";
import { counted } from "../../../../text/wording";
import { asChoice } from "../../gather";
import type { Fix, Flaw, Rule } from "../../rule";
import { attachSamplePdf } from "../../sample-pdf";
import { lineOf, readableSourcesWhere } from "../../scope";
import type { Kept } from "./kept";

// An adopted note is not added to, so reading its PDF would change nothing on it.
const withUnreadPdfs = readableSourcesWhere((source, wiki) => !source.isAdopted && neverRead(wiki, source).length > 0);

export const unreadPdf: Rule = {
  code: "unread-pdf",
  title: "PDFs whose text has not been read",
  severity: "info",
  about:
    "The PDFs that come with a library are kept without being opened, since thousands take minutes. Reading them " +
    "gives their pages a reference list. One that turns out to be encrypted or damaged is a warning.",
  examples: [{ story: "A PDF comes with a bibliography's entry.", plant: (draft) => attachSamplePdf(draft, "unread") }],
  async check({ wiki, draft }) {
    const [unread, flaws]: [Kept[], Flaw[]] = [[], []];
    for (const source of withUnreadPdfs(wiki)) {
      for (const copy of neverRead(wiki, source)) {
        const fault = await knownFault(draft.host.cache, copy.sha256);
        const message = `Its kept copy ${copy.path} cannot be read. ${fault}`;
        const line = lineOf(source.page, "copies");
        if (fault === null) unread.push({ source, copy });
        else flaws.push({ path: source.path, line, subject: copy.sha256, severity: "warning", message });
      }
    }
    const [first] = unread;
    if (!first) return flaws;
    const read: Fix = {
      label: "Read them",
      async apply(repair) {
        await readPdfs(
          repair.draft,
          unread.map(({ copy }) => copy),
        );
        for (const source of new Set(unread.map((kept) => kept.source)))
          await completeFromPdfs(repair.draft, wiki, source);
      },
    };
    const message = `The text of ${counted(unread.length, "kept PDF")} has not been read, so the papers' reference lists are missing.`;
    const { path, page } = first.source;
    return [
      ...flaws,
      { path, line: lineOf(page, "copies"), spansPages: true, subject: "unread", message, fixes: [asChoice(read)] },
    ];
  },
};
