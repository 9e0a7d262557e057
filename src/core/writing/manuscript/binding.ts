import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { saveSettings } from "../../workspace/setup/options";
import { manuscriptFilesAt } from "./find";
import { isManuscriptType } from "./read";

/** Has a file or folder checked with the wiki, and counted under "Cited in". The path is from the wiki's folder. */
export function bindManuscript(path: string): Operation {
  return {
    name: "bind",
    async run(draft) {
      if (path === "") throw new Refusal("That is the wiki itself. Name a manuscript, or a folder of them.");
      await requireManuscripts(draft, await draft.wiki(), [path]);
      await saveSettings(draft, (settings) => ({ ...settings, manuscripts: unique([...settings.manuscripts, path]) }));
      return { subject: path, result: null };
    },
  };
}

/** The file stays as it is. */
export function unbindManuscript(path: string): Operation {
  return {
    name: "unbind",
    async run(draft) {
      const bound = (await draft.wiki()).settings.manuscripts;
      if (!bound.includes(path)) {
        const others = bound.length > 0 ? `The bound ones are ${bound.join(", ")}.` : "None is.";
        throw new Refusal(`${path} is not a bound manuscript. ${others}`);
      }
      await saveSettings(draft, (settings) => ({ ...settings, manuscripts: bound.filter((other) => other !== path) }));
      return { subject: path, result: null };
    },
  };
}

/** Refuses a path that the user has just named, when it is neither a manuscript nor a folder. */
export async function requireManuscripts(draft: WikiDraft, wiki: Wiki, paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    const files = await manuscriptFilesAt(draft, wiki, path);
    if (!files) throw new Refusal(`${path} is not there. Name a Markdown or LaTeX file, or a folder of them.`);
    if (!files.every(isManuscriptType))
      throw new Refusal(`${path} is neither Markdown nor LaTeX. Convert it to one of them, with pandoc for example.`);
  }
}
