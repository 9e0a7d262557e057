import type { FullText } from "../../../formats/full-text";
import { memoised } from "../../../text/collections";
import { type Nearest, nearestTo } from "./correction";
import { Flow } from "./flow";
import { type AnchorOptions, locate } from "./locate";
import type { Match } from "./match";
import { type Place, placeOf } from "./place";
import { likelyPassage } from "./shortcut";
import { wordingOf } from "./wording";

export type { AnchorOptions, Nearest, Place };

export interface Anchored extends Place {
  stands: true;
  /** Where it ends. */
  end: Pick<Place, "page" | "label">;
  /** The paper's own spelling of it. An omission is written as "[…]". */
  wording: string;
}

interface Unanchored {
  stands: false;
  /** What is wrong, when the words stand and the way in which they are cut does not. */
  fault: string | null;
  nearest: Nearest | null;
}

const flowOf = memoised((text: FullText) => new Flow(text));

/** Whether a quotation stands in a text. It is plain text, in which TeX mathematics, ellipses and brackets are understood. */
export function anchorIn(text: FullText, quotation: string, options: AnchorOptions = {}): Anchored | Unanchored {
  const likely = likelyPassage(text, quotation, options.page ?? null);
  if (likely) {
    const flow = new Flow(likely.passage, text);
    const found = locate(flow, quotation, options);
    const isWithin = (index: number): boolean => flow.partAt(index).paragraph === likely.paragraph;
    if ("matches" in found && found.matches.flat().every(isWithin)) return anchored(flow, found.matches);
  }
  const flow = flowOf(text);
  const found = locate(flow, quotation, options);
  if ("matches" in found) return anchored(flow, found.matches);
  return { stands: false, fault: found.fault, nearest: nearestTo(flow, quotation, found, options) };
}

function anchored(flow: Flow, matches: readonly Match[]): Anchored {
  const { page, label } = placeOf(flow, matches.at(-1)?.at(-1) ?? 0);
  const wording = matches.map((match) => wordingOf(flow, match)).join(" […] ");
  return { stands: true, ...placeOf(flow, matches[0]?.[0] ?? 0), end: { page, label }, wording };
}
