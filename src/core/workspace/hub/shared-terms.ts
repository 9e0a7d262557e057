import { setYaml } from "../../markdown/yaml/edit";
import { asMap, asTexts, readYaml } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { folderOf, joinPath, relativePath } from "../../text/paths";
import { counted, listed } from "../../text/wording";
import { textReader } from "../../wiki/loader";
import { ROOT_KEY, editVocabulary, locateVocabulary, vocabularySection } from "../../wiki/vocabulary/file";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { findMembers, includersOf } from "./members";
import { namesOf } from "./vault";

export const SHARED_VOCABULARY = "Shared vocabulary.md";

const OPENING = "# Shared vocabulary\n\nEvery wiki that includes this page has its terms, on the axes that it has.";

/** `path` is from the wiki's folder. With `makes`, a page that is not there is made, with no terms. */
export function includeVocabulary(path: string, makes = false): Operation {
  return {
    name: "vocabulary",
    outside: [path],
    async run(draft) {
      const before = await draft.wiki();
      if (before.vocabulary.files.includes(path)) throw new Refusal(`This wiki already has the terms of ${path}.`);
      const text = await textReader(draft.host.files)(path);
      const axes = before.settings.axes.map(({ name }) => name);
      if (text === null && makes) draft.create(path, `${OPENING}\n\n${vocabularySection(axes)}\n`);
      else if (text === null) throw new Refusal(`There is no file ${path}.`);
      else if (!locateVocabulary(path, text))
        throw new Refusal(`${path} has no \`\`\`yaml block that starts with "vocabulary:".`);
      await editIncludes(draft, before, path, true);
      const { terms, complete, problems } = (await draft.wiki()).vocabulary;
      const problem = problems.find((each) => each.path === path) ?? problems[0];
      if (!complete && problem) throw new Refusal(`${problem.path}, line ${problem.line}: ${problem.message}`);
      const gained = terms.length - before.vocabulary.terms.length;
      if (gained === 0 && text !== null) draft.warnings.push(`It has no new term on the axes ${listed(axes, "or")}.`);
      return { subject: `added ${counted(gained, "term")} by including ${path}`, result: null };
    },
  };
}

export function stopIncluding(path: string): Operation {
  return {
    name: "vocabulary",
    async run(draft) {
      if (!(await editIncludes(draft, await draft.wiki(), path, false)))
        throw new Refusal(`This wiki's own vocabulary does not include ${path}.`);
      draft.warnings.push("Papers keep their tags. The check lists those that are no longer terms.");
      return { subject: `removed the terms of ${path}`, result: null };
    },
  };
}

/** What to tell someone who changes terms that other wikis include, since an operation retags only its own wiki. */
export async function sharedTermWarnings(draft: WikiDraft, before: Wiki): Promise<string[]> {
  const { vocabulary } = await draft.wiki();
  const own = before.settings.paths.vocabulary;
  const changed = before.vocabulary.terms.filter((term) => {
    const isSame = JSON.stringify(term) === JSON.stringify(vocabulary.bySlugOn(term.axis, term.slug));
    return !isSame && before.vocabulary.placeOf(term)?.path === own;
  });
  if (changed.length === 0) return [];
  const { folder } = before;
  const read = (path: string): Promise<string | null> => textReader(draft.host.files)(relativePath(folder, path));
  const nested = before.nested.map((inner) => joinPath(folder, inner, "wiki.md"));
  const others = await findMembers([...(await draft.host.vault.otherFiles()), ...nested], read);
  const includers = await includersOf(others, read, (path) => path === joinPath(folder, own));
  if (includers.length === 0) return [];
  return [
    `This vocabulary is included by ${namesOf(includers)}, so the change applies there too. Papers there are not retagged by it: the check there lists any tag that is no longer a term.`,
  ];
}

function editIncludes(draft: WikiDraft, { settings }: Wiki, path: string, isWanted: boolean): Promise<boolean> {
  const own = settings.paths.vocabulary;
  const edited = (yaml: string, keys: string[], written: unknown, adds: boolean): string => {
    const kept = asTexts(written).filter((file) => joinPath(folderOf(own), file) !== path);
    if (!adds && kept.length === asTexts(written).length) return yaml;
    const files = adds ? [...kept, relativePath(folderOf(own), path)] : kept;
    return setYaml(yaml, keys, files.length > 1 ? files : files[0]);
  };
  return draft.edit(own, (text) =>
    editVocabulary(own, text, (yaml) => {
      const { values } = readYaml(yaml);
      const inner = edited(yaml, [ROOT_KEY, "include"], asMap(values[ROOT_KEY]).include, isWanted);
      return edited(inner, ["include"], values.include, false);
    }),
  );
}
