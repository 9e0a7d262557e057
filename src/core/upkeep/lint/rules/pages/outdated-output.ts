import { groupBy, unique } from "../../../../text/collections";
import { decodeText } from "../../../../text/decode";
import { abridged, capitalised } from "../../../../text/wording";
import { isOutput } from "../../../../wiki/roles";
import type { WikiDraft } from "../../../../wiki/wiki-draft";
import { acceptSources, changesOf, selectedNow } from "../../../../writing/outputs/changes";
import { makeOutput, remake } from "../../../../writing/outputs/make";
import { workNamed } from "../../../../writing/outputs/reading/material";
import { makingOf } from "../../../../writing/outputs/record";
import { extractsPrint } from "../../../../writing/outputs/sources";
import { type Measure, measured } from "../../files";
import type { Fix, Flaw, Rule } from "../../rule";
import { VALE, plantText } from "../../sample";
import { lineOf, readablePagesWhere } from "../../scope";

const EXTRACTS: Measure<string> = {
  name: "output-extracts-1",
  label: "Comparing outputs with their sources",
  of: (bytes) => extractsPrint(decodeText(bytes) ?? ""),
};

const outputs = readablePagesWhere(isOutput);

export const outdatedOutput: Rule = {
  code: "outdated-output",
  title: "Outputs whose sources have changed",
  severity: "info",
  about:
    "Since an output was made, a paper's details, gist, extracts or relations were edited, a paper was retracted, " +
    "set aside or removed, or its selection has other papers. It is a warning when a paper is retracted or gone.",
  examples: [
    {
      story: "A gist is corrected after a summary was made from it.",
      async plant(draft) {
        await makeOutput({ kind: "summary", selection: {} }).run(draft);
        await plantText(VALE, "## Gist\n\n", "## Gist\n\nOne spring tide only. ")(draft);
      },
    },
  ],
  async check(context) {
    const { wiki, draft, opensPdfs: isAsked, notCovered } = context;
    const flaws: Flaw[] = [];
    for (const page of outputs(wiki)) {
      const making = makingOf(page);
      if (!making) continue;
      await draft.task.step(EXTRACTS.label, 0, 1);
      // A search needs the whole index, which is too much to build after every edit.
      const isSkipped = making.selection.query !== undefined && !isAsked;
      if (isSkipped) notCovered(`Not searched again until you ask for a check: the query of ${page.path}.`);
      const quoted = [...making.sources.keys()].flatMap((key) => workNamed(wiki, key) ?? []);
      const paths = quoted.flatMap(({ path, page: { extracts } }) => (extracts.length > 0 ? path : []));
      const prints = await measured(context, EXTRACTS, paths);
      const selected = isSkipped ? null : await selectedNow(draft, making);
      const changes = changesOf(wiki, making, selected, ({ path }) => prints.get(path) ?? "");
      if (changes.length === 0) continue;
      const told = [...groupBy(changes, ({ what }) => what)].map(
        ([what, some]) => `${capitalised(what)}: ${abridged(unique(some.map(({ label }) => label)))}.`,
      );
      flaws.push({
        ...{ path: page.path, line: lineOf(page, "kind"), subject: told.join(" ") },
        message: `Its sources have changed since it was made. ${told.join(" ")}`,
        severity: changes.some(({ what }) => /^(gone|retracted|withdrawn)$/.test(what)) ? "warning" : "info",
        fixes: fixesFor(page.path).slice(selected?.length === 0 ? 1 : 0),
      });
    }
    return flaws;
  },
};

function fixesFor(path: string): Fix[] {
  const fix = (label: string, work: (draft: WikiDraft) => Promise<unknown>): Fix => {
    return { label, needsChoice: true, apply: async ({ draft }) => void (await work(draft)) };
  };
  return [
    fix("Make it again, keeping my edits", (draft) => remake(draft, path)),
    fix("Accept it as it is", (draft) => acceptSources(path).run(draft)),
  ];
}
