import { clip } from "./wiki";

export const ADDRESS = "https://estuaries.example.org/silt";
export const SENTENCES = [
  "We measured silt in an estuary over three spring tides.",
  "Flux fell by 1.5% per kilometre along the main channel.",
  "The gauges were moored at five stations between the weir and the sea.",
  "Most of the mud settled within an hour of slack water.",
];

/** A page as a site serves it, with a paragraph for each sentence. */
export function article(sentences = SENTENCES, title = "Tidal transport of fine silt") {
  const paragraphs = sentences.map((sentence) => `<p>${sentence.replace("silt", "<em>silt</em>")}</p>`).join("\n");
  const body = `<!DOCTYPE html><html><head><title>${title}</title></head><body><nav><a href="/">Home</a></nav><article><h1>${title}</h1>${paragraphs}</article></body></html>`;
  return { status: 200, headers: { "content-type": "text/html" }, body };
}

/** The same page as the Web Clipper saves it. */
export function clipOfArticle(properties = {}) {
  const body = SENTENCES.join("\n\n").replace("estuary", "[estuary](https://example.org/e)").replace("mud", "**mud**");
  return clip({ source: ADDRESS, abstract: null, body: `${body}\n`, ...properties });
}

export const REVISED = SENTENCES.map((sentence) => sentence.replace("1.5%", "15%"));

/** Gives the clip's page two extracts, and an essay that cites each. */
export function quoteArticle(wiki, key) {
  const extracts = [1, 3].map((at, index) => `> [!quote] Text\n> ${SENTENCES[at]}\n\n^e${index + 1}\n`).join("\n");
  wiki.edit(`sources/${key}.md`, (text) => text.replace("## Extracts\n", `## Extracts\n\n${extracts}`));
  wiki.write("synthesis/silt.md", `Flux falls [[${key}#^e1]].\n\nMud settles [[${key}#^e2]].\n`);
}
