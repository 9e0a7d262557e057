import { EDITED } from "../../../discovery/assist/pages/rows";
import type { Item, Proposal } from "../../../discovery/assist/proposal";
import { paragraphs } from "../../../markdown/rows";
import { unique } from "../../../text/collections";
import { workNamed } from "../reading/material";
import type { Pen } from "./pen";

export const OVERVIEW = "Overview";

/** What a model wrote for an output, and the user accepted. */
export type Prose = Pick<Proposal, "model" | "items">;

/** Each passage of it names the model, so that it is still labelled when it is moved. The evidence is folded under it. */
export function proseRows(pen: Pen, { model, items }: Prose): string[] {
  if (items.length === 0) return [];
  const workOf = (key: string): string[] =>
    [workNamed(pen.material.wiki, key) ?? []].flat().map((one) => pen.work(one));
  const sentenceOf = ({ text, proposed, passages }: Item): string =>
    `${proposed === undefined ? `*${pen.text(text)}*` : pen.text(text) + EDITED} (${unique(passages.map(({ of }) => of))
      .flatMap(workOf)
      .join("; ")})`;
  const label = `**Written by the model ${pen.text(model ?? "")}, and may be wrong:**`;
  if (pen.isSlides)
    return paragraphs(
      [label],
      items.map((item) => `- ${sentenceOf(item)}`),
    );
  const evidence = items.flatMap(({ passages }) =>
    passages.map((passage) => `> - ${workOf(passage.of).join()}: ${pen.quote(passage)}`),
  );
  return paragraphs(
    [[label, ...items.map(sentenceOf)].join(" ")],
    ["> [!info]- What the model's words rest on", ...unique(evidence)],
  );
}
