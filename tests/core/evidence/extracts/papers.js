import { ingest } from "../../../../src/core/intake/ingest/ingest";
import { paperPdf } from "../../../support/pdf";
import { clip, newWiki } from "../../../support/wiki";

export const VALE = "vale2021tidal";
export const MOOR = "moor2019marsh";
export const PAGE = `sources/${VALE}.md`;

const FILLER =
  "The traps were emptied at low water, and what they held was dried, sieved and weighed on the same day. ".repeat(4);

export const PDF = paperPdf({
  pages: [
    [
      "# 3.2 Results",
      FILLER,
      "Silt settled within the hour at every station.^{12} The sonar was not reliable in the upper\nreach, where the trans-\nport of mud was strongest.",
      `${FILLER}The largest catch of the year came`,
    ],
    [
      "after a storm in the second week of March. " + FILLER,
      "# Discussion",
      "Dredging may explain the rest. " + FILLER,
    ],
  ],
});

export const CLIP = clip({
  title: "Marsh growth under a rising sea",
  author: ["Björn Moor"],
  published: "2019-02-01",
  abstract: "We surveyed a salt marsh for ten years, and found that it kept pace with the sea.",
  body: `## 2. Methods\n\n${FILLER.repeat(6)}\n\nThe marsh was mapped by [lidar](https://example.org/lidar) at low water.\n\n## Results: growth\n\n${FILLER.repeat(6)}\n\nThe surface rose as $h = a t^2$ in every plot, which is *faster* than the sea.\n`,
});

export async function wikiWithPapers() {
  const wiki = await newWiki();
  await addPapers(wiki);
  return wiki;
}

export async function addPapers(wiki) {
  wiki.write("inbox/vale.pdf", PDF);
  wiki.write("inbox/moor.md", CLIP);
  await wiki.run(ingest([]));
}
