import { type PropertyChanges, readHeader } from "../../markdown/properties";
import { type YamlMap, asText, asTexts } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { archiveMarkOf } from "./archived";
import { settingsFault } from "./faults";
import {
  DEFAULT_PATHS,
  DUAL_LINKS,
  FORMAT,
  FORMAT_PROPERTY,
  GIST_HEADINGS,
  KEY_STYLES,
  SETTINGS_FILE,
  type Settings,
  bindingProperty,
  bindingsOf,
  cleanPath,
} from "./settings";

const CITE_PREFIX = "lib:";

const REFERENCES_HEADING = "References";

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
