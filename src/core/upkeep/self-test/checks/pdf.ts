import { KeptTexts } from "../../../evidence/kept-text/kept-texts";
import { type Verdict, verdictOn } from "../../../evidence/quotations/verdict";
import { withPdf } from "../../../formats/pdf/open";
import { japanesePdf, simplePdf } from "../../../formats/pdf/write";
import { ingest } from "../../../intake/ingest/ingest";
import type { Task } from "../../../task";
import { setUp } from "../../../workspace/setup/set-up";
import { type Check, holds, same } from "../check";
import type { Opened, Rig } from "../rig";

const group = "pdf";
const PAGES = [
  [
    "We followed fine silt along an estuary for a year, with a sonar on a boat and traps on the bed.",
    "The traps were emptied at every spring tide, and the boat went out on the first day of each month.",
  ],
  [
    "Flux fell by 1.5% per kilometre, and most of the silt settled within an hour of slack water.",
    "The rest was carried past the last trap and out to sea, where we could no longer follow it.",
  ],
];
const QUOTATION = "most of the silt settled within an hour of slack water. The rest was carried";
const ALTERED = "Flux fell by 15% per kilometre, and most of the silt settled";
const JAPANESE = "潮の流れ";
const IN_INBOX = "inbox/silt.pdf";

/** From the host's pdf.js, through ingest, to a verdict on a quotation. */
export function pdfChecks(rig: Rig): Check[] {
  let kept: { opened: Opened; key: string };
  const verdict = async (quotation: string, task: Task): Promise<Verdict> => {
    const draft = await kept.opened.scratch(task);
    const wiki = await draft.wiki();
    return verdictOn(await new KeptTexts(draft, wiki).of(wiki.requireSource(kept.key)), quotation);
  };
  const read: Check = {
    group,
    name: "pdf.js gives the text of each page",
    async run() {
      same(
        await textsIn(rig, simplePdf(PAGES)),
        PAGES.map((lines) => lines.join(" ")),
        "the text",
      );
    },
  };
  const ingested: Check = {
    group,
    name: "a PDF is ingested, and kept byte for byte",
    needs: read,
    async run(trial) {
      const opened = rig.open(await trial.newHost());
      await opened.run(setUp({ axes: ["methods"] }), trial.task);
      await opened.host.files.create(IN_INBOX, simplePdf(PAGES));
      const [first] = (await opened.run(ingest([], { looksUpPdfs: false }), trial.task)).result;
      if (!first?.key) throw new Error(first?.message ?? "The ingest found nothing in the inbox.");
      const wiki = await (await opened.scratch(trial.task)).wiki();
      const copies = wiki.copiesOf(wiki.requireSource(first.key));
      same(
        copies.map((copy) => copy.holds),
        ["full"],
        "what the kept copies hold",
      );
      for (const { path } of copies) await holds(opened.host.files, path, simplePdf(PAGES));
      kept = { opened, key: first.key };
    },
  };
  return [
    read,
    ingested,
    {
      group,
      name: "a true quotation is found on its page",
      needs: ingested,
      async run({ task }) {
        const found = await verdict(QUOTATION, task);
        same([found.verdict, "page" in found ? found.page : null], ["found", 2], "the verdict and the page");
      },
    },
    {
      group,
      name: "a quotation with a changed number is not found",
      needs: ingested,
      async run({ task }) {
        same((await verdict(ALTERED, task)).verdict, "not-found", "the verdict on 15% for 1.5%");
      },
    },
    {
      group,
      name: "a PDF that needs a predefined CJK character map is read",
      needs: read,
      ifNot: "Some Chinese, Japanese and Korean PDFs will seem to have no text.",
      async run() {
        same(await textsIn(rig, japanesePdf(JAPANESE)), [JAPANESE], "the text");
      },
    },
  ];
}

async function textsIn({ pdf }: Rig, bytes: Uint8Array): Promise<string[]> {
  return withPdf(pdf, bytes, async (document) => {
    const texts: string[] = [];
    for (let number = 1; number <= document.numPages; number++) {
      const { items } = await (await document.getPage(number)).getTextContent();
      const text = items.map((item) => ("str" in item ? item.str + (item.hasEOL ? " " : "") : "")).join("");
      texts.push(text.replace(/\s+/g, " ").trim());
    }
    return texts;
  });
}
