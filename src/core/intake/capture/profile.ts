import { targetOf } from "../../markdown/links";
import { setProperties } from "../../markdown/properties";
import { editableTexts } from "../../markdown/yaml/read";
import { linkTo } from "../../papers/reading/internal";
import { Refusal } from "../../refusal";
import { isAbsolute, stemOf } from "../../text/paths";
import { PROFILE_LINKS, profilePlace } from "../../wiki/links/profile-links";
import type { Operation } from "../../wiki/wiki-draft";

/** Links a work to a page on the user's own work, which is left untouched. `file` is from the wiki's folder. */
export function linkProfile(reference: string, file: string): Operation {
  return {
    name: "relate",
    async run(draft) {
      const wiki = await draft.wiki();
      const { key, path, page } = wiki.requireSource(reference);
      if (isAbsolute(file) || file === path || (await draft.host.files.kindOf(file)) !== "file")
        throw new Refusal(`${file} is no other file within reach. Name the page of your own paper or project.`);
      const links = await wiki.linksIn(draft.host.vault);
      const written = editableTexts(page.properties, PROFILE_LINKS);
      const bare = (place: string | null): string | undefined => place?.replace(/\.md$/, "");
      const isKnown = written
        .map(targetOf)
        .some((target) => bare(profilePlace(wiki, path, target) ?? links.resolve(target, path)) === bare(file));
      if (!isKnown)
        await draft.edit(path, (text) => setProperties(text, { [PROFILE_LINKS]: [...written, linkTo(path, file)] }));
      return { subject: `linked ${key} to your ${stemOf(file)}`, result: null };
    },
  };
}
