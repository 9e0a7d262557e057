import { isSafeName, nameKey } from "../markdown/names";
import { type PropertyChanges, readHeader } from "../markdown/properties";
import { type YamlMap, asText, asTexts } from "../markdown/yaml/read";
import { Refusal } from "../refusal";
import { keepingLast } from "../text/collections";
import { extensionOf, folderOf, isInside, joinPath, leavesWiki, stemOf } from "../text/paths";
import { type ArchiveMark, archiveMarkOf } from "./archived";
import { BUILT_IN_PROPERTIES } from "./source-properties";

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

const CITE_PREFIX = "lib:";
const REFERENCES_HEADING = "References";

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

export function readSettings(text: string): Settings {
  const { values, problem } = readHeader(text);
  const format = asText(values[FORMAT_PROPERTY]);
  if (Number(format) > FORMAT) {
    throw new Refusal(
      `This wiki has format ${format}, and this version reads format ${FORMAT}. Update Literature Wiki.`,
    );
  }
  if (problem) throw new Refusal(`${SETTINGS_FILE} cannot be read at line ${problem.line}: ${problem.message}.`);
  if (Number(format) !== FORMAT) {
    throw new Refusal(`${SETTINGS_FILE} lacks the property "${FORMAT_PROPERTY}: ${FORMAT}", so this is not a wiki.`);
  }
  const settings = settingsFrom(values);
  const fault = settingsFault(settings);
  if (fault) throw new Refusal(`${SETTINGS_FILE} needs correcting. ${fault}`);
  return settings;
}

export function settingsFrom(values: YamlMap): Settings {
  const pathOf = (name: string, fallback: string): string => {
    return cleanPath(asText(values[bindingProperty(name)]) ?? fallback);
  };
  const paths = Object.entries(DEFAULT_PATHS).map(([name, fallback]) => [name, pathOf(name, fallback)]);
  return {
    paths: Object.fromEntries(paths) as Settings["paths"],
    axes: asTexts(values.axes).map((name) => ({ name, folder: pathOf(name, name) })),
    gistHeading: GIST_HEADINGS.find((heading) => heading === asText(values.gist_heading)) ?? "Gist",
    keyStyle: KEY_STYLES.find((style) => style === asText(values.key_style)) ?? "author-year-word",
    rulesOff: asTexts(values.rules_off),
    tools: asTexts(values.tools),
    notesTemplate: asText(values.notes_template),
    pdfLayout: values.pdf_layout === "paperpile" ? "paperpile" : "key",
    dualLinks:
      asText(values.dual_links) === "true" ? "all" : (DUAL_LINKS.find((where) => where === values.dual_links) ?? "off"),
    namePagesFrom: Number(/^[1-9]\d*$/.exec(asText(values.name_pages_from) ?? "")?.[0]) || null,
    linkedBibliographies: asTexts(values.linked_bibliographies),
    manuscripts: asTexts(values.manuscripts),
    citePrefix: asText(values.cite_prefix) ?? CITE_PREFIX,
    referencesHeading: asText(values.references_heading) ?? REFERENCES_HEADING,
    claimShapes: asTexts(values.claim_shapes),
    internalFolders: asTexts(values.internal_folders),
    looksUpPdfs: asText(values.look_up_pdfs) === "true",
    adopted: asText(values.adopted),
    archived: archiveMarkOf(values),
  };
}

export function settingsProperties(settings: Settings): PropertyChanges {
  return {
    type: "wiki",
    [FORMAT_PROPERTY]: FORMAT,
    axes: settings.axes.map(({ name }) => name),
    ...Object.fromEntries(bindingsOf(settings).map(({ name, path }) => [bindingProperty(name), path])),
    gist_heading: settings.gistHeading,
    key_style: settings.keyStyle,
    rules_off: settings.rulesOff,
    tools: settings.tools,
    notes_template: settings.notesTemplate,
    pdf_layout: settings.pdfLayout,
    dual_links: settings.dualLinks === "off" ? null : settings.dualLinks,
    name_pages_from: settings.namePagesFrom,
    linked_bibliographies: settings.linkedBibliographies,
    manuscripts: settings.manuscripts,
    cite_prefix: settings.citePrefix === CITE_PREFIX ? null : settings.citePrefix,
    references_heading: settings.referencesHeading === REFERENCES_HEADING ? null : settings.referencesHeading,
    claim_shapes: settings.claimShapes,
    internal_folders: settings.internalFolders,
    look_up_pdfs: settings.looksUpPdfs || null,
    adopted: settings.adopted,
  };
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

/** Why these settings cannot be used, or null. */
export function settingsFault(settings: Settings): string | null {
  const names = settings.axes.map(({ name }) => name);
  const bindings = bindingsOf(settings);
  const faults = [
    ...names.map((name, index) => axisNameFault(name, names.slice(0, index))),
    ...bindings.map(pathFault),
    ...bindings.flatMap((binding) => bindings.map((other) => overlapFault(binding, other))),
  ];
  return faults.find((fault) => fault !== null) ?? null;
}

export function axisNameFault(name: string, others: readonly string[]): string | null {
  if (!/^[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\p{M}\p{N}_-]*$/u.test(name) || !isSafeName(name)) {
    return `"${name}" cannot name an axis. Use one lower-case word, or words joined by hyphens.`;
  }
  if (isPlace(name) || BUILT_IN_PROPERTIES.has(name) || name in Object.prototype) {
    return `"${name}" is the name of a built-in property or folder. Choose another name for the axis.`;
  }
  return others.includes(name) ? `There is already an axis named "${name}".` : null;
}

function pathFault({ name, kind, path }: Binding): string | null {
  const what = `The ${name} ${kind}`;
  const segments = path.split("/").filter((segment) => segment !== "..");
  if (path === "" || segments.length === 0)
    return `${what} needs a name of its own, not the wiki's folder or one above it.`;
  if (leavesWiki(path) && name !== "inbox") return `${what} must be inside the wiki.`;
  const unsafe = segments.find((segment) => !isSafeName(segment));
  if (unsafe !== undefined) {
    return `${what} cannot be "${path}". Use a relative path of short names, with no leading dot and none of : * ? " < > | # ^ [ ] % $`;
  }
  const extension = isPlace(name) ? extensionOf(DEFAULT_PATHS[name]) : "";
  if (kind === "file" && !path.endsWith(`.${extension}`)) return `${what} must end in .${extension}.`;
  return nameKey(path) === SETTINGS_FILE ? `${what} cannot be ${SETTINGS_FILE}, which holds the settings.` : null;
}

function overlapFault(binding: Binding, other: Binding): string | null {
  if (binding.name === other.name) return null;
  const [path, otherPath] = [nameKey(binding.path), nameKey(other.path)];
  if (path === otherPath)
    return `The ${binding.name} ${binding.kind} and the ${other.name} ${other.kind} cannot share a path.`;
  // What lies in the inbox gets ingested and what lies among the copies is never read as a page.
  const isExclusive = other.name === "inbox" || (other.name === "raw" && binding.name !== "inbox");
  return isExclusive && isInside(path, otherPath)
    ? `The ${binding.name} ${binding.kind} cannot be inside the ${other.name} folder.`
    : null;
}

/** An absolute path keeps its slash, so that it is refused instead of being taken for a relative one. */
function cleanPath(typed: string): string {
  const path = typed.trim().replace(/\\/g, "/");
  return (path.startsWith("/") ? "/" : "") + joinPath(path);
}

function isPlace(name: string): name is Place {
  return Object.hasOwn(DEFAULT_PATHS, name);
}

function kindOf(name: string): Binding["kind"] {
  return isPlace(name) && extensionOf(DEFAULT_PATHS[name]) !== "" ? "file" : "folder";
}
