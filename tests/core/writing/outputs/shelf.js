import { clip, newWiki, reusable } from "../../../support/wiki";

const paper = (title, author, year, abstract, more) =>
  clip({ title, author, published: `${year}-01-02`, abstract, ...more });

export const REED = paper(
  "Settling of mud on a salt marsh",
  ["Nia Reed", "Tom Ash"],
  2024,
  "Here we describe how mud settles on a salt marsh. We found that 40% of the mud settled within an hour.",
);

/** Three papers on an estuary, each citing the one before, and two on a salt marsh. */
export const shelf = reusable(async () => {
  const wiki = await newWiki();
  await wiki.ingest(
    paper(
      "Sand waves in an estuary",
      ["Björn Moor"],
      2012,
      "Sand waves are common. This paper maps sand waves in an estuary. We found that sediment flux rose by 4% per kilometre.",
    ),
    paper(
      "Tidal transport of silt in an estuary",
      ["Ida Vale", "Li Chen"],
      2019,
      "Silt matters to ports. In this paper, we measure sediment flux in an estuary. Samples were collected using a moored sonar. " +
        "Our results show that flux fell by 1.5% per kilometre.",
      {
        body:
          "## Introduction\n\nThe first survey, by Moor (2012), covered the mouth alone. Ports dredge silt every single year.\n\n" +
          "## Discussion\n\nThe tide was the main cause of transport. Other proposals have limitations of their own. " +
          "Our study has several limitations. First, only one spring tide was sampled. Future work should cover a whole year of tides.\n",
      },
    ),
    paper(
      "A model of an estuary",
      ["Ana Diaz", "Bo Ek", "Cy Fox"],
      2022,
      "We propose a model of sediment flux in an estuary. Our results suggest that storms double the flux.",
    ),
    paper(
      "Roots of a salt marsh",
      ["Eva Gale"],
      2015,
      "The aim of this study was to weigh the roots of a salt marsh. Root mass increased by 12% where mud settled.",
    ),
    REED,
  );
  await wiki.approve(
    { axis: "systems", canonical: "Estuary" },
    { axis: "systems", canonical: "Salt marsh" },
    { canonical: "Sonar" },
  );
  set(wiki, "vale2019tidal", "cites: [moor2012sand]");
  set(wiki, "diaz2022model", "extends: [vale2019tidal]");
  await wiki.cli("index");
  return wiki;
});

export function set(wiki, key, line) {
  wiki.edit(`sources/${key}.md`, (text) => text.replace("---\n", `---\n${line}\n`));
}

/** Makes an output, and gives its path and what a reader sees of it. */
export async function made(wiki, ...words) {
  const { status, json } = await wiki.cli("output", ...words, "--json");
  expect([status, json.error]).toEqual([0, undefined]);
  return { ...json, text: seen(wiki.read(json.path)) };
}

export function seen(text) {
  return text.replace(/```litwiki-record[^]*/, "").replace(/\[\[[^\]|]*\|([^\]]*)\]\]/g, "$1");
}

export async function findings(wiki, code = "outdated-output") {
  return (await wiki.cli("lint", "--json")).json.findings.filter((finding) => finding.code === code);
}
