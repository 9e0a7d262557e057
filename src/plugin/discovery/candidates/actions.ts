import type { StoredCandidate } from "../../../core/discovery/candidates/candidate";
import { addCandidates, restoreCandidates, setCandidatesAside } from "../../../core/discovery/candidates/decide";
import { counted } from "../../../core/text/wording";
import { performBatch, performOne } from "../../intake/ingest/actions";
import type { LiveWiki } from "../../live-wiki";
import { askForText } from "../../ui/form";
import type { Workbench } from "../../workbench";

export type Decide = (bench: Workbench, live: LiveWiki, chosen: readonly StoredCandidate[]) => Promise<unknown>;

const idsOf = (chosen: readonly StoredCandidate[]): string[] => chosen.map(({ ids }) => ids[0]);

/** One paper asks nothing, and opens no page, so that the user can go on down the list. */
export const addChosen: Decide = (bench, live, chosen) =>
  chosen.length === 1
    ? performOne(bench, live, addCandidates(chosen), null)
    : performBatch(bench, live, addCandidates(chosen), { title: `Add ${chosen.length} papers`, button: "Add" });

export const setChosenAside: Decide = async (bench, live, chosen) => {
  const reason = await askForText(bench.app, {
    title: `Set aside ${counted(chosen.length, "paper")}`,
    about: "Why? What you set aside is never offered again, unless you bring it back.",
    button: "Set aside",
    faultOf: (text) => (text === "" ? "Give a reason, such as “off topic”." : null),
  });
  if (reason !== null) await bench.perform(live, setCandidatesAside(idsOf(chosen), reason));
};

export const restoreChosen: Decide = (bench, live, chosen) => bench.perform(live, restoreCandidates(idsOf(chosen)));
