import { keepingLast } from "../../text/collections";
import { extensionOf, folderOf, joinPath, stemOf } from "../../text/paths";
import type { ArchiveMark } from "./archived";

export const SETTINGS_FILE = "wiki.md";
export const FORMAT_PROPERTY = "litwiki_format";
export const FORMAT = 1;

export const DEFAULT_PATHS = {
  inbox: "inbox",
  raw: "raw",
  sources: "sources",
  debates: "debates",
  synthesis: "synthesis",
  queries: "queries",
  outputs: "outputs",
  authors: "authors",
  venues: "venues",
  inventory: "inventory",
  collections: "collections",
  projects: "projects",
  manifests: "data",
  candidates: "candidates.md",
  watches: "watches.md",
  corrections: "review-corrections.md",
  style: "style-rules.md",
  bibliography: "library.bib",
  vocabulary: "vocabulary.md",
  index: "index.md",
  log: "log.md",
} as const;

export const GIST_HEADINGS = ["Gist", "For future agents"] as const;
export const KEY_STYLES = ["author-year-word", "author-year", "author-year-letters"] as const;
export const PDF_LAYOUTS = ["key", "paperpile"] as const;
export const DUAL_LINKS = ["off", "outputs", "all"] as const;
/** Few people need these, so each is off until it is switched on. */
export const TOOLS = ["inventory", "collections", "librarian", "datasets", "plans", "commits"] as const;

export type Place = keyof typeof DEFAULT_PATHS;
export type Tool = (typeof TOOLS)[number];
export type KeyStyle = (typeof KEY_STYLES)[number];

export interface Axis {
  /** Also the name of its property on source pages. */
  name: string;
  folder: string;
}

/** What `wiki.md` says. */
export interface Settings {
  paths: Record<Place, string>;
  axes: Axis[];
  gistHeading: (typeof GIST_HEADINGS)[number];
  keyStyle: KeyStyle;
  rulesOff: string[];
  /** The tools that are switched on. A name that this version does not know is kept. */
  tools: string[];
  /** A note whose body goes under the Notes heading of each new source page. From the wiki's folder. */
  notesTemplate: string | null;
  pdfLayout: (typeof PDF_LAYOUTS)[number];
  /** Where generated links have a Markdown twin, for reading on GitHub. */
  dualLinks: (typeof DUAL_LINKS)[number];
  /** An author or a venue gets a page on reaching this many papers. Null leaves it to the user. */
  namePagesFrom: number | null;
  /** Files that another program keeps exporting: absolute, or from the wiki's folder. */
  linkedBibliographies: string[];
  /** Files and folders that are checked with the wiki, and that "Cited in" comes from. From the wiki's folder. */
  manuscripts: string[];
  /** A key that follows it is a citation, as in "lib:vale2021tidal". */
  citePrefix: string;
  referencesHeading: string;
  /** Regular expressions for the sentences that make a claim about a work. With none, the built-in ones apply. */
  claimShapes: string[];
  /** Folders in which every document should have a page as an internal work. From the wiki's folder. */
  internalFolders: string[];
  /** The services are asked about each PDF that is ingested. */
  looksUpPdfs: boolean;
  /** The day on which notes made elsewhere were first adopted, if any were. */
  adopted: string | null;
  /** Set while the wiki is put away. */
  archived: ArchiveMark | null;
}

/** A place or an axis, with the path that it is bound to. */
export interface Binding {
  name: string;
  kind: "folder" | "file";
  path: string;
}

export function bindingsOf({ paths, axes }: Settings): Binding[] {
  const places = Object.entries(paths).map(([name, path]) => ({ name, path }));
  const all = [...places, ...axes.map(({ name, folder }) => ({ name, path: folder }))];
  return all.map(({ name, path }) => ({ name, path, kind: kindOf(name) }));
}

export function bindingProperty(name: string): string {
  return `${name}_${kindOf(name)}`;
}

export function withBinding(settings: Settings, name: string, typed: string): Settings {
  const path = cleanPath(typed);
  if (isPlace(name)) return { ...settings, paths: { ...settings.paths, [name]: path } };
  return { ...settings, axes: settings.axes.map((axis) => (axis.name === name ? { name, folder: path } : axis)) };
}

/** The folder for the parts of a long index. */
export function indexPartsFolder({ paths }: Settings): string {
  return partsBeside(paths.index);
}

const partsBeside = keepingLast((index) => joinPath(folderOf(index), `${stemOf(index)}-parts`));

/** An absolute path keeps its slash, so that it is refused instead of being taken for a relative one. */
export function cleanPath(typed: string): string {
  const path = typed.trim().replace(/\\/g, "/");
  return (path.startsWith("/") ? "/" : "") + joinPath(path);
}

export function isPlace(name: string): name is Place {
  return Object.hasOwn(DEFAULT_PATHS, name);
}

function kindOf(name: string): Binding["kind"] {
  return isPlace(name) && extensionOf(DEFAULT_PATHS[name]) !== "" ? "file" : "folder";
}
