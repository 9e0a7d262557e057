import { type App, Setting } from "obsidian";
import { LIMITS, type Research, USUAL, kindOf } from "../../../core/discovery/research/research";
import { type Brief, requireBrief } from "../../../core/discovery/research/rounds";
import { requireDuration } from "../../../core/discovery/research/sustain";
import { Refusal } from "../../../core/refusal";
import type { Source } from "../../../core/wiki/sources/source";
import type { LiveWiki } from "../../live-wiki";
import { boundTo } from "../../ui/fields";
import { type Choice, FormDialog } from "../../ui/form";
import { modelIn } from "../assist/actions";

export type Asked = Brief & { isSplit: boolean };

/** What the open page offers to start from. */
interface Start {
  topic?: string;
  claim: string | null;
  paper: Source | null;
  open: Research | null;
  hasEarlier: boolean;
}

export function askForBrief(
  app: App,
  live: LiveWiki,
  { topic, claim, paper, open, hasEarlier }: Start,
): Promise<Asked | "earlier" | null> {
  const dialog = new FormDialog<Asked | "earlier">(app, "Research a topic");
  const row = (name: string, about = ""): Setting => new Setting(dialog.contentEl).setName(name).setDesc(about);
  const typed = { subject: claim ?? topic ?? "", rounds: "", perRound: "", time: "" };
  const on = { thesis: claim !== null, catalogue: false, follow: false, split: true };
  const toggle = (key: keyof typeof on, name: string, about: string): Setting =>
    row(name, about).addToggle(boundTo(on, key));
  const field = (key: keyof typeof typed, setting: Setting, hint: string): Setting =>
    setting.addText((input) =>
      input
        .setPlaceholder(hint)
        .setValue(typed[key])
        .onChange((text) => (typed[key] = text.trim())),
    );

  const subject = row(
    "Topic or question",
    "Its words are sent to OpenAlex, arXiv and Crossref. You choose what is added.",
  );
  field("subject", subject.setClass("litwiki-stacked"), "");
  toggle("thesis", "It is a thesis", "Search for it and against it.");
  toggle("catalogue", "Only collect", "Save a catalogue, and put nothing in Review.");
  if (paper) toggle("follow", `Follow the citations of ${paper.label}`, "What it cites, and what cites it.");
  if (modelIn(live)) toggle("split", "Have the model split a question", "You see first what would be sent.");
  field("rounds", row("Rounds at most"), `${USUAL.research.rounds}, or ${USUAL.catalogue.rounds} to collect`);
  field("perRound", row("Works in a round"), `${USUAL.research.perRound}, or ${USUAL.catalogue.perRound} to collect`);
  field(
    "time",
    row("Keep searching for", `Round after round, ${LIMITS.rounds} at most, or until nothing new is found.`),
    "Such as 10m; optional",
  );

  const answer: Choice<Asked>["answer"] = () => {
    const kind = on.thesis ? "thesis" : kindOf(typed.subject);
    const [rounds, perRound] = [typed.rounds, typed.perRound].map((text) => (text === "" ? undefined : Number(text)));
    const from = on.follow && paper ? [paper.key] : [];
    const brief = { subject: typed.subject, kind, isCatalogue: on.catalogue, rounds, perRound, from } as const;
    try {
      const minTime = typed.time === "" ? undefined : requireDuration(typed.time);
      requireBrief(brief);
      return { value: { ...brief, minTime, isSplit: on.split && kind === "question" } };
    } catch (error) {
      if (error instanceof Refusal) return { fault: error.message };
      throw error;
    }
  };
  const earlier = {
    label: open ? "Continue this one…" : "Continue an earlier one…",
    answer: () => ({ value: "earlier" as const }),
  };
  return dialog.ask({ label: "Search", answer }, ...(hasEarlier ? [earlier] : []));
}
