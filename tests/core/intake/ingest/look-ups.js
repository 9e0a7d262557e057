import { inputFor } from "../../../../src/core/intake/ingest/arrivals";
import { ingest } from "../../../../src/core/intake/ingest/ingest";
import { requestOf } from "../../../../src/core/intake/resolve/requests";
import { pdfOf } from "../../../support/pdf";
import { scholarlyWeb } from "../../../support/replies";
import { skippingClock, standInWeb } from "../../../support/web";
import { newWiki, reusable } from "../../../support/wiki";

export const SILT = {
  title: "Tidal transport of fine silt",
  authors: ["Vale, Ida", "Moor, Björn"],
  year: 2021,
  venue: "Estuarine Studies",
  volume: "4",
  doi: "10.5555/silt.4",
};
export const SAND = {
  title: "Sand waves under a rising sea",
  authors: ["Quill, Ana"],
  year: 2019,
  doi: "10.5555/sand.1",
};

const emptyWiki = reusable(() => newWiki());

/** An empty wiki, and services that know these works. `answer` is asked first. */
export async function wikiOnline(works, answer = () => undefined) {
  const services = scholarlyWeb(works);
  const web = await standInWeb((request) => answer(request) ?? services(request));
  const wiki = await emptyWiki();
  Object.assign(wiki.host.clock, skippingClock());
  // Names are not looked up, since every request goes to the stand-in.
  wiki.host.outside.addressesOf = async () => [];
  const add = async (texts, options) => (await wiki.run(ingest(texts.map(requestOf).map(inputFor), options))).result;
  return { wiki, web, add };
}

export function paperPdf({ title = SILT.title, byline = "Ida Vale and Björn Moor", doi = SILT.doi } = {}) {
  const sentence = "We measured the silt that the tide carries up an estuary, and found that little of it is lost.";
  return pdfOf([
    [
      { text: title, y: 100, size: 20, font: "bold" },
      { text: byline, y: 130, size: 12 },
      { text: "Abstract", y: 170, font: "bold" },
      ...[190, 202, 214, 226].map((y) => ({ text: sentence, y })),
      { text: `© 2021 The authors. ${doi ? `https://doi.org/${doi}` : ""}`, y: 740, size: 8 },
    ],
  ]);
}
