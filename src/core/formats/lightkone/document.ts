import { Refusal } from "../../refusal";
import { type JsonObject, isObject, parseJson } from "../records/json";

export const LIGHTKONE_FORMAT = "lightkone-library";
export const LIGHTKONE_VERSION = 1;

/** A paper as the file has it. Only its being an object is checked, so no value can be relied on. */
export type LightkonePaper = JsonObject;

/** A library.json with all its keys, known or not, in their order. */
export type LightkoneDocument = JsonObject & { papers: LightkonePaper[] };

/** Refuses what is not a lightkone library, or was saved by a newer lightkone. */
export function parseLightkone(text: string): LightkoneDocument {
  return checkedLightkone(parseJson(text.replace(/^\ufeff/, "")));
}

export function checkedLightkone(value: unknown): LightkoneDocument {
  const foreign = (cause: string): Refusal =>
    new Refusal(`This is not a lightkone library: ${cause}. Choose the library.json that lightkone saved.`);
  if (value === undefined) throw foreign("it is not valid JSON");
  if (!isObject(value) || value.format !== LIGHTKONE_FORMAT) throw foreign(`its format is not "${LIGHTKONE_FORMAT}"`);
  if (typeof value.version === "number" && value.version > LIGHTKONE_VERSION) {
    throw new Refusal(
      `This library was saved by a newer lightkone (version ${value.version} of its format), and only version ` +
        `${LIGHTKONE_VERSION} can be read. Update Literature Wiki, or import the library.bib beside it.`,
    );
  }
  const { papers } = value;
  if (!Array.isArray(papers)) throw foreign("it has no list of papers");
  if (!papers.every(isObject))
    throw foreign(`paper ${papers.findIndex((paper) => !isObject(paper)) + 1} is not an object`);
  return { ...value, papers };
}
