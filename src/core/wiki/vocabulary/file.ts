import { type Range, applySplices } from "../../markdown/splice";
import { structureOf } from "../../markdown/structure";
import { setYaml } from "../../markdown/yaml/edit";
import { asMap, asTexts, readYaml } from "../../markdown/yaml/read";
import { yamlLines } from "../../markdown/yaml/write";
import { Refusal } from "../../refusal";
import { appendParagraph } from "../../text/lines";
import { folderOf, joinPath, relativePath } from "../../text/paths";

export const ROOT_KEY = "vocabulary";

const HOW_TO_EDIT = `# A term looks like this, under its axis. Only "canonical" is required.
#     monte-carlo:
#       canonical: Monte Carlo method
#       aliases: [MC, Monte Carlo simulation]
#       parent: simulation
`;

export function vocabularySection(axes: readonly string[]): string {
  const yaml = yamlLines({ [ROOT_KEY]: Object.fromEntries(axes.map((axis) => [axis, null])) });
  return `## Controlled vocabulary\n\n\`\`\`yaml\n${HOW_TO_EDIT}${yaml}\`\`\``;
}

/** The YAML of a vocabulary: a fenced block in a page, or the whole of a .yml file. */
export function locateVocabulary(path: string, text: string): Range | null {
  if (/\.ya?ml$/i.test(path)) return { from: 0, to: text.length };
  const fence = structureOf(text).fences.find(({ language, content }) => {
    return /^ya?ml$/i.test(language) && /^["']?vocabulary["']?\s*:/m.test(text.slice(content.from, content.to));
  });
  return fence?.content ?? null;
}

/** Whether a page seems meant to hold a vocabulary, even though its fence cannot be found. */
export function hasStrayVocabulary(text: string): boolean {
  return /^vocabulary\s*:\s*$/m.test(text);
}

/** Edits the YAML and nothing around it. A page that has no vocabulary yet is given one. */
export function editVocabulary(path: string, page: string, change: (yaml: string) => string): string {
  if (page.includes("\r") && !page.includes("\n")) throw new Refusal("its lines end in a carriage return alone");
  const isAbsent = !locateVocabulary(path, page) && !hasStrayVocabulary(page);
  const text = isAbsent ? appendParagraph(page, vocabularySection([])) : page;
  const range = locateVocabulary(path, text);
  if (!range) throw new Refusal("the vocabulary is not inside a closed ```yaml block");
  const yaml = text.slice(range.from, range.to);
  const { problem } = readYaml(yaml);
  if (problem) throw new Refusal(`the vocabulary cannot be read (${problem.message})`);
  return applySplices(text, [{ ...range, insert: change(yaml) }]);
}

/** For a vocabulary that has moved: its includes are relative, and must go on naming the same files. */
export function withIncludesFrom(oldPath: string, path: string, page: string): string {
  if (folderOf(oldPath) === folderOf(path) || !locateVocabulary(path, page)) return page;
  const rebased = (yaml: string, keys: string[], written: unknown): string => {
    const files = asTexts(written).map((file) => relativePath(folderOf(path), joinPath(folderOf(oldPath), file)));
    return files.length === 0 ? yaml : setYaml(yaml, keys, Array.isArray(written) ? files : files[0]);
  };
  return editVocabulary(path, page, (yaml) => {
    const { values } = readYaml(yaml);
    return rebased(rebased(yaml, ["include"], values.include), [ROOT_KEY, "include"], asMap(values[ROOT_KEY]).include);
  });
}
