import { readCandidate } from "../../../../discovery/candidates/candidate";
import { CANDIDATES, setAsideCandidates, waitingCandidates } from "../../../../discovery/candidates/store";
import { WATCHES, identityOf, watchesIn } from "../../../../discovery/watch/store";
import { faultOf, readWatch } from "../../../../discovery/watch/watch";
import { renderHeader } from "../../../../markdown/properties";
import { type YamlMap, asMap } from "../../../../markdown/yaml/read";
import { fold } from "../../../../text/fold";
import { counted } from "../../../../text/wording";
import { type Ledger, entriesOf } from "../../../../wiki/ledger";
import { renderRecord } from "../../../../wiki/record";
import type { Wiki } from "../../../../wiki/wiki";
import { textOf } from "../../files";
import type { Example, Flaw, Rule, RuleContext } from "../../rule";

export const brokenWatch: Rule = {
  code: "broken-watch",
  title: "Watches that cannot run",
  severity: "error",
  about: "A watch needs a name of its own, a known kind, a work that exists or an author or a query, and a date.",
  examples: [
    {
      story: "The paper that a watch follows is deleted.",
      plant: plantEntry(WATCHES, { name: "Mud", kind: "citing", work: "orr2020mud", since: "2024-01-02" }),
    },
  ],
  check(context) {
    const names = new Map<string, string>();
    return flawsIn(context, WATCHES, (written) => {
      const watch = readWatch(written);
      if (!watch) return "A watch has no name, so it is never run. Give it one.";
      const [name, identity] = [fold(watch.name), identityOf(context.wiki, watch)];
      if (!names.has(name)) names.set(name, identity);
      const fault = names.get(name) === identity ? faultOf(context.wiki, watch) : "Another watch has its name.";
      return fault && `The watch "${watch.name}": ${fault} Correct it, or remove it.`;
    });
  },
};

export const brokenCandidate: Rule = {
  code: "broken-candidate",
  title: "Candidates that cannot be read",
  severity: "error",
  about: "A candidate needs an identifier, and one that is set aside needs its reason.",
  examples: [{ story: "A candidate loses its identifiers.", plant: plantEntry(CANDIDATES, { title: "Mud" }) }],
  check: (context) =>
    flawsIn(context, CANDIDATES, (written) => {
      const candidate = readCandidate(written);
      if (!candidate?.ids.every((id) => /^[a-z]+:./.test(id)))
        return 'A candidate needs "ids" such as doi:10.5555/silt.4. Correct them, or delete the entry.';
      const lacksReason = !candidate.setAside && ("set_aside" in written || "set_aside_on" in written);
      return lacksReason ? `${candidate.ids[0]} is set aside without a reason, so it still waits. Give one.` : null;
    }),
};

/** Nothing for a wiki that has neither page, or where one cannot be read, which is a finding. */
export function watchCoverage(wiki: Wiki): string[] {
  const pages = [WATCHES, CANDIDATES].flatMap((ledger) => wiki.pages.get(ledger.pathIn(wiki.settings)) ?? []);
  if (pages.length === 0 || pages.some(({ problem }) => problem)) return [];
  const watches = watchesIn(wiki);
  const neverRun = watches.filter(({ answeredBy }) => answeredBy.length === 0).length;
  const seen = counted(new Set(watches.flatMap((watch) => watch.seen)).size, "work");
  const candidates = `${waitingCandidates(wiki).length} waiting and ${setAsideCandidates(wiki).length} set aside`;
  return [
    `Watches: ${watches.length}, of which ${neverRun} never run, with ${seen} seen. Candidates: ${candidates}. The check runs no watch, and none is ever due.`,
  ];
}

async function flawsIn(
  { wiki, draft }: RuleContext,
  ledger: Ledger,
  faultIn: (written: YamlMap) => string | null,
): Promise<Flaw[]> {
  const path = ledger.pathIn(wiki.settings);
  const faults = wiki.pages.get(path)?.problem ? [] : entriesOf(wiki, ledger).map((entry) => faultIn(asMap(entry)));
  const lines = faults.some(Boolean) ? entryLines((await textOf(draft, path)) ?? "", ledger) : [];
  return faults.flatMap((message, index) =>
    message ? { path, line: lines[index] ?? 1, message, subject: message } : [],
  );
}

/** The line on which each entry starts, counted from 1. */
function entryLines(text: string, { name }: Ledger): number[] {
  const lines = text.split("\n");
  const start = lines.findLastIndex((line) => line.startsWith(`${name}:`));
  const dash = lines
    .slice(start + 1)
    .map((line) => /^ *- /.exec(line)?.[0])
    .find(Boolean);
  return lines.flatMap((line, index) => (dash && index > start && line.startsWith(dash) ? index + 1 : []));
}

function plantEntry(ledger: Ledger, entry: YamlMap): Example["plant"] {
  return async (draft) => {
    const text = `${renderHeader({ type: ledger.name })}\n${renderRecord({ [ledger.name]: [entry] })}\n`;
    draft.create(ledger.pathIn(await draft.settings()), text);
  };
}
