import { askJob } from "../../../core/discovery/assist/ask";
import { conceptJob, conceptsDue } from "../../../core/discovery/assist/concept";
import { NO_MODEL } from "../../../core/discovery/assist/model";
import { linkMentions } from "../../../core/discovery/assist/pages/mentions";
import { findPairs } from "../../../core/discovery/assist/pairs/find";
import { pairsJob } from "../../../core/discovery/assist/pairs/job";
import { compileJob, isDue, papersDue } from "../../../core/discovery/assist/paper/job";
import { suggestionsJob } from "../../../core/discovery/assist/suggestions";
import { thesisJob } from "../../../core/discovery/assist/thesis";
import { Refusal } from "../../../core/refusal";
import { type ModelEndpoint, modelOf } from "../../../core/services/models";
import { counted } from "../../../core/text/wording";
import type { Source } from "../../../core/wiki/sources/source";
import type { LiveWiki } from "../../live-wiki";
import { FormDialog, askForText } from "../../ui/form";
import { announce } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { runBatch, runNow } from "./run";

export function modelIn({ open }: LiveWiki): ModelEndpoint | null {
  return modelOf(open.host.outside.credentials());
}

/** Without `chosen`, the papers that are new or changed. */
export async function compilePapers(bench: Workbench, live: LiveWiki, chosen?: readonly Source[]): Promise<void> {
  if (!modelIn(live)) throw new Refusal(NO_MODEL);
  const wiki = await bench.read(live);
  const all = chosen ?? papersDue(wiki);
  if (all.length === 0) return announce("No paper with text is new or changed since it was compiled.");
  const dialog = new FormDialog<{ light: boolean }>(
    bench.app,
    `Compile ${all.length === 1 ? all[0]?.label : counted(all.length, "paper")}`,
  );
  dialog.contentEl.createEl("p", {
    text: "A light pass gives a gist, takeaways, a summary and terms, from one request for each paper. A full pass reads all of it, and adds contributions, methods, results, key numbers, claims and open problems.",
  });
  const depth = await dialog.ask(
    { label: "Fully", answer: () => ({ value: { light: false } }) },
    { label: "Lightly", answer: () => ({ value: { light: true } }) },
  );
  if (!depth) return;
  const due = all.filter((source) => isDue(source, depth.light));
  if (!chosen && due.length === 0) return announce("Every paper with text has had a light pass.");
  // Choosing only papers that are done asks for them to be done afresh.
  const sources = due.length > 0 ? due : all;
  await runBatch(
    bench,
    live,
    `Compile ${counted(sources.length, "paper")}${due.length > 0 ? "" : " again"}`,
    compileJob(sources, depth),
    { again: due.length === 0 },
  );
}

/** The open concept, or else all that are due. */
export async function synthesise(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  const wiki = await bench.read(live);
  const open = wiki.conceptAt(path)?.term;
  const due = conceptsDue(wiki, open ? [open] : wiki.vocabulary.terms, modelIn(live) !== null);
  const terms = open ? [open] : due;
  if (terms.length === 0) return announce("No concept's papers have changed since its page got its evidence.");
  await runBatch(bench, live, `Synthesise ${open?.canonical ?? counted(terms.length, "concept")}`, conceptJob(terms), {
    again: due.length === 0,
  });
}

/** The open paper with the rest, or else all with each other. */
export async function comparePapers(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  const pairs = await bench.wikis.work(async (task) => {
    const [search, draft] = [await live.searchable(task), await live.open.scratch(task)];
    const wiki = await draft.wiki();
    const open = wiki.sourceAt(path);
    return findPairs(draft, search, open ? [open] : wiki.sources);
  });
  if (pairs.length === 0) return announce("No two papers say nearly the same thing in their abstracts or extracts.");
  await runBatch(bench, live, "Compare papers", pairsJob(pairs));
}

export async function askWiki(bench: Workbench, live: LiveWiki, question: string): Promise<void> {
  await runNow(bench, live, askJob(await bench.wikis.work((task) => live.searchable(task)), question));
}

export async function weighThesis(bench: Workbench, live: LiveWiki): Promise<void> {
  const model = modelIn(live);
  const how = model
    ? `The claim and those passages are sent to ${model.name} at ${model.url.host}.`
    : "Without a model, you get the passages and no verdict.";
  const about = `State one claim. The wiki is searched for evidence for it and against it. ${how}`;
  const claim = await askForText(bench.app, {
    title: "Weigh a thesis",
    about,
    button: "Weigh",
    faultOf: (text) => (text === "" ? "Type a claim." : null),
  });
  if (claim) await runNow(bench, live, thesisJob(await bench.wikis.work((task) => live.searchable(task)), claim));
}

export function suggestNext(bench: Workbench, live: LiveWiki): Promise<void> {
  return runBatch(bench, live, "Suggest next steps", suggestionsJob());
}

export async function offerMentions(bench: Workbench, live: LiveWiki): Promise<void> {
  const preview = { title: "Link mentions of concepts", button: "Link" };
  await bench.perform(live, linkMentions(), {
    preview,
    whenUnchanged: "Your notes mention no concept without linking to it.",
  });
}
