import type { Embedded } from "../page";
import { tidy, wordCount } from "./rows";

/** What the file claims. Each claim counts only where a page bears it out. */
export interface Hints {
  titles: string[];
  authors: string[];
  /** In lower case. */
  dois: string[];
  venue: string | null;
  /** The year in which the file was typeset, where that is not the year of a scan or a download. */
  typeset: number | null;
}

const LONGEST_XMP = 60_000;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const NOT_A_TITLE =
  /\.(?:pdf|docx?|dvi|tex|e?ps|indd|qx[dp]|fm|rtf|tiff?|jpe?g|png|odt)\b|^(?:microsoft|untitled|scan(?:ned)?|document|doi|pii|arxiv|no title|paper title|title|slide)\b|[_\\]|\d\.\.\d|\d{6}/i;

export function hintsIn({ info, xmp }: Embedded): Hints {
  const packet = (xmp ?? "").slice(0, LONGEST_XMP);
  const said = (name: string): string[] => [tidy((info[name] ?? "").slice(0, 2000))].filter(Boolean);
  const ids = [
    ...["doi", "wps-articledoi", "subject", "title"].flatMap(said),
    ...["prism:doi", "dc:identifier", "pdfx:doi", "crossmark:DOI"].flatMap((name) => valuesOf(packet, name)),
  ];
  const creators = valuesOf(packet, "dc:creator");
  const isTypeset = /tex|dvips|word/i.test(`${info.creator} ${info.producer}`);
  return {
    titles: [...valuesOf(packet, "dc:title").slice(0, 1), ...said("title")].filter(
      (title) => wordCount(title) >= 2 && title.length < 400 && !NOT_A_TITLE.test(title),
    ),
    authors: creators.length > 1 ? creators : said("author"),
    dois: ids.flatMap((text) => /10\.\d{4,9}\/\S+/.exec(text)?.[0].toLowerCase() ?? []),
    venue: valuesOf(packet, "prism:publicationName")[0] ?? null,
    typeset: isTypeset ? Number(/^(?:D:)?(\d{4})/.exec(info.creationdate ?? "")?.[1]) || null : null,
  };
}

function valuesOf(packet: string, name: string): string[] {
  const [start, end] = [packet.indexOf(`<${name}`), packet.indexOf(`</${name}>`)];
  if (start === -1 || end < start) return [];
  return packet
    .slice(start, end)
    .split(/<[^<>]*>/)
    .map((text) => tidy(text.replace(/&(#x?[\da-f]{1,4}|\w{2,4});/gi, (all, entity: string) => decoded(entity) ?? all)))
    .filter(Boolean);
}

function decoded(entity: string): string | undefined {
  return entity.startsWith("#") ? String.fromCharCode(Number(`0${entity.slice(1)}`)) : ENTITIES[entity];
}
