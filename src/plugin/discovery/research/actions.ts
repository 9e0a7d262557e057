import { describeDone, estimate, runJob } from "../../../core/discovery/assist/job";
import { compileResearch, splitFrom, splitJob, synthesisJob } from "../../../core/discovery/research/jobs";
import { addRows, sendRowsToReview, setRowsAside } from "../../../core/discovery/research/picks";
import { type Research, type Row, requireResearch, roundOf } from "../../../core/discovery/research/research";
import { type Brief, beginResearch, planRound, searchRound } from "../../../core/discovery/research/rounds";
import { sustain } from "../../../core/discovery/research/sustain";
import { Refusal } from "../../../core/refusal";
import { Cancelled } from "../../../core/task";
import { counted } from "../../../core/text/wording";
import type { Operation } from "../../../core/wiki/wiki-draft";
import { performBatch } from "../../intake/ingest/actions";
import type { LiveWiki } from "../../live-wiki";
import { askForText } from "../../ui/form";
import { pick } from "../../ui/pick";
import { type NoticeAction, announce } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { modelIn } from "../assist/actions";
import { runBatch } from "../assist/run";
import { askToSend } from "../assist/send-dialog";
import { type Asked, askForBrief } from "./brief-dialog";
import { askAboutFinds } from "./finds-dialog";

export async function begin(bench: Workbench, live: LiveWiki, asked: Asked): Promise<void> {
  const split = asked.isSplit ? await splitQuestion(bench, live, asked.subject) : undefined;
  if (split !== null)
    await search(bench, live, await plan(bench, live, beginResearch({ ...asked, split })), asked.minTime);
}

/** For a gap that something else has shown. */
export async function researchTopic(bench: Workbench, live: LiveWiki, topic: string): Promise<void> {
  const asked = await askForBrief(bench.app, live, { topic, claim: null, paper: null, open: null, hasEarlier: false });
  if (asked && asked !== "earlier") await begin(bench, live, asked);
}

export async function showFinds(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  const wiki = await bench.read(live);
  const research = requireResearch(wiki, path);
  const { step, rows = [] } = (await askAboutFinds(bench.app, wiki, research)) ?? {};
  if (step === "search") await search(bench, live, path);
  if (step === "round") await search(bench, live, await plan(bench, live, planRound(path)));
  if (step === "more") await offerMore(bench, live, research, rows);
  if (step === "add") await add(bench, live, research, rows);
}

/** Null when the user would not have it sent. */
async function splitQuestion(bench: Workbench, live: LiveWiki, subject: string): Promise<Brief["split"] | null> {
  const job = splitJob(subject);
  const found = await bench.wikis.work(async (task) => estimate(await live.open.scratch(task), job));
  const agreed = found?.requests ? await askToSend(bench.app, "Split the question", found) : {};
  if (!agreed) return null;
  const done = await bench.wikis.work(async (task) =>
    runJob(await live.open.scratch(task), job, { ...agreed, isKept: false }),
  );
  const lines = describeDone(done);
  if (lines.length > 0) announce(lines);
  return splitFrom(done);
}

/** Planning is not told, since the search follows at once. */
async function plan(bench: Workbench, live: LiveWiki, operation: Operation<string>): Promise<string> {
  const { result: path } = await bench.wikis.work((task) => live.open.run(operation, task));
  await bench.wikis.catchUp();
  await bench.openPage(live, path);
  return path;
}

/** The finds are offered, and not shown, since a search may end while the user is typing. */
async function search(bench: Workbench, live: LiveWiki, path: string, minTime?: number): Promise<void> {
  const onward = (label: string): NoticeAction[] => [{ label, run: () => showFinds(bench, live, path) }];
  const toFinds = (added: number): NoticeAction[] => onward(added > 0 ? "Choose…" : "Continue…");
  try {
    if (minTime) {
      const { summary, warnings, added } = await bench.wikis.work((task) => sustain(live.open, path, minTime, task));
      return void announce([...summary, ...warnings], toFinds(added));
    }
    await bench.perform(live, searchRound(path), {
      message: ({ summary }) => summary,
      actions: ({ added }) => toFinds(added),
    });
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    announce("Stopped. The round can be finished from its page.", onward("Continue…"));
  }
}

async function add(bench: Workbench, live: LiveWiki, research: Research, rows: Row[]): Promise<void> {
  const onward = [
    { label: "Compile…", run: () => compile(bench, live, research) },
    { label: "Continue…", run: () => showFinds(bench, live, research.path) },
  ];
  await performBatch(
    bench,
    live,
    addRows(research, rows),
    { title: `Add ${counted(rows.length, "paper")}`, button: "Add" },
    onward,
  );
}

async function compile(bench: Workbench, live: LiveWiki, research: Research): Promise<void> {
  await runBatch(
    bench,
    live,
    "Compile what was added",
    compileResearch(await bench.read(live), research, modelIn(live) !== null),
  );
}

async function offerMore(bench: Workbench, live: LiveWiki, research: Research, rows: Row[]): Promise<void> {
  const { app } = bench;
  const ask = (title: string, about: string, button: string): Promise<string | null> =>
    askForText(app, { title, about, button, faultOf: (text) => (text === "" ? about : null) });
  const synthesise = async (claim?: string): Promise<void> => {
    const index = await bench.wikis.work((task) => live.searchable(task));
    await runBatch(bench, live, "Draw on this research", synthesisJob(await bench.read(live), index, research, claim));
  };
  const oneMore = async (from?: string[]): Promise<void> => {
    const rounds = Math.max(research.rounds, roundOf(research) + 1);
    await search(bench, live, await plan(bench, live, planRound(research.path, { from, rounds })));
  };
  const forTicked = {
    "Send the ticked works to Review": () => bench.perform(live, sendRowsToReview(research, rows)),
    "Set the ticked works aside…": async () => {
      const reason = await ask(
        `Set aside ${counted(rows.length, "paper")}`,
        "Give a reason, such as “off topic”.",
        "Set aside",
      );
      if (reason) await bench.perform(live, setRowsAside(research, rows, reason));
    },
  };
  const steps = {
    ...(rows.length > 0 && forTicked),
    "Compile what was added": () => compile(bench, live, research),
    [research.kind === "thesis" ? "Weigh the thesis" : "Write a synthesis"]: () => synthesise(),
    "Weigh another claim over these papers…": async () => {
      const claim = await ask("Weigh a thesis", "State one claim.", "Weigh");
      if (claim) await synthesise(claim);
    },
    "Follow the citations of a paper…": async () => {
      const items = (await bench.read(live)).sources;
      if (items.length === 0) throw new Refusal("The wiki has no paper yet. Add one first.");
      const paper = await pick(app, {
        placeholder: "Paper…",
        items,
        text: ({ label, work }) => `${label} ${work.title ?? ""}`,
      });
      if (paper) await oneMore([paper.key]);
    },
    "Search one more round": () => oneMore(),
  };
  await (await pick(app, { placeholder: "What next?", items: Object.entries(steps), text: ([name]) => name }))?.[1]();
}
