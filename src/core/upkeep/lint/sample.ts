import { regenerate } from "../../compile/regenerate";
import { ingest } from "../../intake/ingest/ingest";
import { type PropertyChanges, renderHeader, setProperties } from "../../markdown/properties";
import { decide } from "../../papers/terms/review";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { setUp } from "../../workspace/setup/set-up";
import type { Example } from "./rule";

// A small wiki with nothing wrong in it. Its papers and their authors are invented.

export const VALE = "sources/vale2021tidal.md";
export const MOOR = "sources/moor2019flux.md";
export const REED = "sources/reed2024settling.md";
export const VALE_COPY = "raw/vale2021tidal/vale2021tidal.clip.md";
export const VALE_ORIGINAL = "raw/vale2021tidal/original.txt";
export const ESTUARY = "systems/estuary.md";
export const ESSAY = "synthesis/where-silt-goes.md";

const PAPERS = [
  {
    title: "Tidal transport of fine silt",
    author: "Ida Vale",
    published: "2021-03-04",
    source: "https://doi.org/10.5555/silt.4",
    abstract: "We measured silt in an estuary with an ADCP. We found that flux fell by 1.5% per kilometre.",
  },
  {
    title: "Flux of sand through a narrow inlet",
    author: "Björn Moor",
    published: "2019-06-01",
    source: "https://doi.org/10.5555/sand.7",
    abstract: "We moored an ADCP in the mouth of an estuary. We found that flux rose by 3% per kilometre.",
  },
  {
    title: "Settling of mud among reeds",
    author: "Nia Reed",
    published: "2024-01-15",
    source: "https://doi.org/10.5555/mud.2",
    abstract: "We set a sediment trap on a salt marsh. We found that 40% of the mud settled within an hour.",
  },
];

const TERMS = [
  { axis: "methods", slug: "adcp", canonical: "Acoustic Doppler current profiler", aliases: ["ADCP"] },
  { axis: "methods", slug: "sediment-trap", canonical: "Sediment trap" },
  { axis: "systems", slug: "estuary", canonical: "Estuary", aliases: ["river mouth"] },
  { axis: "systems", slug: "salt-marsh", canonical: "Salt marsh" },
];

const ESSAY_TEXT = "# Where silt goes\n\nThe tide carries it upstream, as [[vale2021tidal]] shows.\n";

const addFiles: Operation = {
  name: "sample",
  run(draft) {
    for (const [index, paper] of PAPERS.entries())
      draft.create(`inbox/${index + 1}.md`, sampleClip(paper, draft.today));
    draft.create(ESSAY, `${renderHeader({ type: "synthesis", created: draft.today })}\n${ESSAY_TEXT}`);
    return Promise.resolve({ subject: "added three clips and an essay", result: null });
  },
};

/** Makes the sample in an empty folder, by the operations that a user would run. */
export async function buildSample(open: { run(operation: Operation<unknown>): Promise<unknown> }): Promise<void> {
  await open.run(setUp({ axes: ["methods", "systems"] }));
  await open.run(addFiles);
  await open.run(ingest([]));
  await open.run(decide(TERMS.map((term) => ({ kind: "approve", term }))));
}

/** Puts an example's defect, and no other, into a draft of the sample. */
export async function plantExample(draft: WikiDraft, example: Example): Promise<void> {
  await example.plant(draft);
  if (!example.beforeRegenerating) await regenerate(draft);
}

export function sampleClip({ abstract, ...properties }: (typeof PAPERS)[number], today: string): string {
  return `${renderHeader({ ...properties, created: today, tags: ["clippings"] })}## Abstract\n\n${abstract}\n`;
}

export function plantProperties(path: string, changes: PropertyChanges): Example["plant"] {
  return (draft) => draft.edit(path, (text) => setProperties(text, changes));
}

/** Changes the first place where `before` stands. */
export function plantText(path: string, before: string, after: string): Example["plant"] {
  return (draft) => draft.edit(path, (text) => text.replace(before, () => after));
}

export function plantSentence(sentence: string): Example["plant"] {
  return (draft) => draft.edit(ESSAY, (text) => `${text}\n${sentence}\n`);
}
