import { readOnce } from "../../evidence/kept-text/copy-text";
import { UnreadablePdf } from "../../formats/pdf/open";
import { scanBlocks } from "../../markdown/auto-blocks";
import { isGistOurs } from "../../papers/sources/page";
import { decodeText } from "../../text/decode";
import { hash } from "../../text/hash";
import { isAbsolute, isInside, isPdfPath } from "../../text/paths";
import { plainText } from "../../wiki/page";
import { readExtracts } from "../../wiki/sources/extracts";
import { withoutModelsMark } from "../../wiki/sources/model-gist";
import { type Quoting, quotingOf } from "../../wiki/sources/own-note";
import { isInternal } from "../../wiki/standing/evidence";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { lettersOf } from "./origin";

/** In letters. A run this long is no coincidence, and a shorter capture is looked for whole, unless it is a mere term. */
const [RUN, STRIDE, SHORTEST] = [50, 10, 12];

/** Whose words, of those that stand in `file`, these repeat. Null when they are the user's. */
export async function borrowedFrom(draft: WikiDraft, file: string, words: string): Promise<Quoting | null> {
  const letters = lettersOf(words);
  if (isAbsolute(file) || (await draft.host.files.kindOf(file)) !== "file") return null;
  const starts = Array.from({ length: Math.max(0, letters.length - RUN) / STRIDE + 1 }, (_, at) => at * STRIDE);
  const runs = new Set(starts.map((start) => letters.slice(start, start + RUN)));
  const length = Math.min(RUN, letters.length);
  const isIn = (texts: readonly string[] = []): boolean => {
    const all = lettersOf(texts.join(" "));
    for (let at = 0; at < all.length; at++) if (runs.has(all.slice(at, at + length))) return true;
    return false;
  };
  const { model, paper } = await othersWords(draft, file);
  return letters.length < SHORTEST ? null : isIn(model) ? "model" : isIn(paper) ? "paper" : null;
}

async function othersWords(draft: WikiDraft, file: string): Promise<Partial<Record<Quoting, string[]>>> {
  const [wiki, bytes] = [await draft.wiki(), await draft.bytes(file)];
  if (!bytes) return {};
  const { raw, inbox } = wiki.settings.paths;
  const page = wiki.pages.get(file);
  if (isPdfPath(file) || isInside(file, raw) || isInside(file, inbox))
    return { paper: await textOfPaper(draft, file, bytes) };
  if (!page) return {};

  const [text, source] = [decodeText(bytes) ?? "", wiki.sourceAt(file)];
  const found: Record<Quoting, string[]> = { model: [], paper: text.match(/“.*?” \(.*\[\[/g) ?? [] };
  const generated =
    page.properties.type === "output"
      ? text
      : scanBlocks(text)
          .blocks.flatMap(({ rows }) => rows)
          .join("\n");
  if (/^(?:## Proposed|.*Written by the model )/m.test(generated))
    found.model.push(...(generated.replaceAll("**", "").match(/\*.+?\*/g) ?? []));
  // A row of a list gives the start of a gist, which is the paper's sentence unless it is marked.
  for (const [, gist = "", isModels] of generated.matchAll(/\*\* — (.*?)( \(a model's words\))? → /g))
    if (isModels) found.model.push(gist);
    else if (
      wiki.sources.some(({ page }) => !page.record.captured && page.abstract.includes(plainText(gist).slice(0, RUN)))
    )
      found.paper.push(gist);
  if (source) {
    const quoting = isInternal(source) ? quotingOf(page) : "paper";
    if (quoting) found[quoting].push(page.abstract, isGistOurs(source) ? page.gist : "");
    if (withoutModelsMark(page.gist) !== page.gist) found.model.push(page.gist);
    found.paper.push(...readExtracts(text).flatMap(({ quotations }) => quotations.map((each) => each.text)));
  }
  return { model: found.model.map(plainText), paper: found.paper.map(plainText) };
}

/** It is read once, and then cached. */
async function textOfPaper(draft: WikiDraft, file: string, bytes: Uint8Array): Promise<string[]> {
  try {
    const reading = await readOnce(draft, bytes, hash(bytes), { file, from: null });
    return reading?.text.flatMap(({ paragraphs }) => paragraphs.map(({ text }) => text)) ?? [];
  } catch (error) {
    if (error instanceof UnreadablePdf) return [];
    throw error;
  }
}
