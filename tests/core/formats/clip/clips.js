import { readClip } from "../../../../src/core/formats/clip";

export const TITLE = "Tidal transport of fine silt in shallow estuaries";
export const ABSTRACT =
  "We measured the flux of fine silt through three shallow estuaries over two years, and found that it falls with " +
  "distance from the mouth. The decline is steady in calm weather and abrupt after storms, which suggests that the " +
  "beds store far more silt than earlier surveys allowed. We give a simple model that accounts for both.";

/** A paragraph of about sixty words that differs from those with other numbers. */
export const paragraph = (number) =>
  `At station ${number} the water was sampled on every tide. ${"The samples were dried and weighed within a day. ".repeat(5)}`.trim();

/** Enough text to count as a whole paper. */
export const PAPER = `## Introduction\n\n${Array.from({ length: 16 }, (_, number) => paragraph(number)).join("\n\n")}`;

/** A note as the Web Clipper's default template writes it. */
export function clip({ title = TITLE, source = "https://journal.example/silt", author = [], ...rest }, body = "") {
  const properties = { title, source, published: "", created: "2033-05-06", description: "", ...rest };
  const lines = Object.entries(properties).map(
    ([name, value]) => `${name}: ${value === "" ? "" : JSON.stringify(value)}`,
  );
  const authors = author.map((name) => `  - ${JSON.stringify(`[[${name}]]`)}`);
  return ["---", ...lines, "author:", ...authors, "tags:", '  - "clippings"', "---", body].join("\n");
}

export const read = (properties, body) => readClip(clip(properties, body), "clip.md");
export const workOf = (properties, body) => read(properties, body).work;
export const namesOf = ({ authors }) => authors.map(({ family, given }) => (given ? `${family}, ${given}` : family));
