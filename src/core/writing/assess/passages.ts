import { lineFinder } from "../../text/lines";
import type { Manuscript } from "../manuscript/manuscript";
import { NIL, SOLID, filled, rangesOf } from "../manuscript/read/scan";
import type { Place } from "./assessment";

/** A paragraph as plain words, line for line. */
export interface Passage extends Place {
  text: string;
}

/** Under any usual title, heading or not, up to the next heading. A converted paper seldom has the wiki's own. */
const REFERENCE_LIST =
  /^[#*\d. \t]{0,12}(?:references(?: cited)?|bibliography|(?:works|literature) cited)[*: \t]{0,6}$[^]*?(?=^#{1,6} |$(?![^]))/gim;

/** Without markup, code, citations and the reference list, whose words are not the writer's subject. */
export function passagesIn({ files, prose, citations, entries }: Manuscript): Passage[] {
  return [...(prose ?? [])].flatMap(([path, marked]) => {
    const cited = [...citations, ...entries].filter((spot) => spot.path === path);
    const lists = rangesOf(files.get(path) ?? "", REFERENCE_LIST);
    const words = filled(marked, [...cited, ...lists], NIL);
    // Markup may span lines, so the lines are cut where the file's own end.
    const lines = Array.from((files.get(path) ?? "").matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g), ({ 1: line = "", index }) =>
      words.slice(index, index + line.length),
    );
    const text = lines
      .join("\n")
      .replaceAll(NIL, "")
      .replace(new RegExp(`${SOLID}+|https?://\\S+`, "g"), "…");
    const lineAt = lineFinder(text);
    return Array.from(text.matchAll(/\S.*(?:\n[ \t]*\S.*)*/g), (match) => ({
      path,
      line: lineAt(match.index),
      text: match[0],
    }));
  });
}

export function placeIn({ path, line, text }: Passage, offset: number): Place {
  return { path, line: line + text.slice(0, offset).split("\n").length - 1 };
}

/** Each line once. */
export function distinctPlaces(places: readonly Place[]): Place[] {
  return [...new Map(places.map(({ path, line }) => [`${line} ${path}`, { path, line }])).values()];
}
