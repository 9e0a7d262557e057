import type { NewCorrection } from "../../intake/capture/corrections";
import { visibleLine } from "../../markdown/inert";
import { shortened } from "../../text/wording";
import type { Item, PairRelation, Proposal } from "./proposal";

/** What the user did to a proposal in Review. */
interface Revision {
  isTicked(item: Item, index: number): boolean;
  wordingOf(item: Item, index: number): string | undefined;
  relation?: PairRelation;
  reason?: string;
}

/** In characters: enough to recognise a whole proposal that was turned down. */
const LONGEST_RECALLED = 600;

/** The proposal as it is to be written. It remembers what was changed. */
export function revised(proposal: Proposal, revision: Revision): Proposal {
  const [items, without]: [Item[], Item[]] = [[], []];
  for (const [index, item] of proposal.items.entries()) {
    const text = visibleLine(revision.wordingOf(item, index) ?? "");
    const isEdited = text !== "" && item.text !== "" && text !== visibleLine(item.text);
    if (revision.isTicked(item, index)) items.push(isEdited ? { ...item, text, proposed: item.text } : item);
    else without.push(item);
  }
  const review = { without, relation: proposal.relation, reason: visibleLine(revision.reason ?? "") };
  return { ...proposal, items, relation: revision.relation ?? proposal.relation, review };
}

/** A plain approval says nothing, and nor does leaving out a quotation, or turning down a whole batch unseen. */
export function correctionsOf(
  { title, model, items, relation, review }: Proposal,
  { page, isAccepted, isBulk }: { page: string; isAccepted: boolean; isBulk: boolean },
): NewCorrection[] {
  const { without = [], reason: why = "", relation: first = relation } = review ?? {};
  if (model === null && why === "") return [];
  const about = { about: title, page, model: model ?? "", why };
  const edits = items.flatMap(({ proposed, text }) => (proposed ? [{ proposed, made: text }] : []));
  if (first && relation !== first) edits.push({ proposed: first, made: relation ?? "" });
  const found = edits.map((edit): NewCorrection => ({ ...about, did: "edited", ...edit }));
  const whole = shortened([...items, ...without].map(wordsOf).filter(Boolean).join(" "), LONGEST_RECALLED) || title;
  if (!isAccepted) return isBulk && why === "" ? found : [...found, { ...about, did: "turned down", proposed: whole }];
  for (const item of without) {
    const proposed = wordsOf(item) || (why && item.passages[0]?.text);
    if (proposed) found.push({ ...about, did: "dropped", proposed });
  }
  // A reason alone is a remark on the whole, and is the user's words.
  return found.length === 0 && why !== "" ? [{ ...about, did: "remarked on", proposed: whole }] : found;
}

function wordsOf({ name, text, proposed }: Item): string {
  return [name, proposed ?? text].filter(Boolean).join(": ");
}
