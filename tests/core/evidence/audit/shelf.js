import { addExtract } from "../../../../src/core/evidence/extracts/add";
import { setProperties } from "../../../../src/core/markdown/properties";
import { noteChecks } from "../../../../src/core/upkeep/notices/last-checks";
import { noticesOf } from "../../../../src/core/wiki/standing/notices";
import { setRecord } from "../../../../src/core/wiki/record";
import { TODAY, clip, newWiki, reusable } from "../../../support/wiki";

export const VALE = "sources/vale2021tidal.md";
export const MOOR = "sources/moor2019sand.md";
export const ORIGINAL = "raw/vale2021tidal/original.txt";
export const ESSAY = "synthesis/essay.md";
export const WORDS = "Flux fell by 1.5% per kilometre along the whole channel.";

const filler = "The gauges were read at each turn of the tide, and the samples were dried and weighed on shore. ";
const body = ["Introduction", "Methods", "Results", "Discussion"].map((name) => `## ${name}\n\n${filler.repeat(30)}\n`);

/** Two whole papers and an extract. */
const shelf = reusable(async () => {
  const wiki = await newWiki();
  await wiki.ingest(
    clip({ doi: "10.5555/silt.4", abstract: `We measured silt in an estuary. ${WORDS}`, body: body.join("\n") }),
    clip({
      ...{ title: "Sand waves under a rising sea", author: ["Björn Moor"], published: "2019-01-02" },
      ...{ abstract: "We mapped sand waves in an estuary. They migrate four metres a year.", body: body.join("\n") },
    }),
  );
  await wiki.approve({ axis: "systems", canonical: "Estuary" });
  await wiki.run(addExtract("vale2021tidal", { quotation: WORDS }));
  return wiki;
});

export async function wikiSaying(text, { checked = TODAY } = {}) {
  const wiki = await shelf();
  wiki.write(ESSAY, `${text}\n`);
  wiki.set = (path, properties) => wiki.edit(path, (page) => setProperties(page, properties));
  wiki.record = (path, entries) => wiki.edit(path, (page) => setRecord(page, entries));
  wiki.swap = (path, before, after) => wiki.edit(path, (page) => page.replaceAll(before, after));
  const { sources } = await wiki.load();
  const answers = sources.map((source) => [source, noticesOf(source)]);
  if (checked) await noteChecks(wiki.host.cache, checked, answers);
  return wiki;
}
