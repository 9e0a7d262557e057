import { type PropertyChanges, setProperties } from "../../../markdown/properties";
import { asList, asMap } from "../../../markdown/yaml/read";
import { setRecord } from "../../../wiki/record";
import { SETTINGS_FILE } from "../../../wiki/settings";
import type { WikiDraft } from "../../../wiki/wiki-draft";
import type { Example } from "../../rule";
import { VALE } from "../../sample";
import { attachSamplePdf } from "../../sample-pdf";

/** It is LaTeX, so that the rules for the wiki's pages have nothing to say of it. */
const CHAPTER = "drafts/chapter.tex";

/** Binds a manuscript of one paragraph, after changing the properties of some pages. */
export function plantManuscript(text: string, pages: Record<string, PropertyChanges> = {}): Example["plant"] {
  return async (draft) => {
    draft.create(CHAPTER, `${text}\n`);
    for (const [path, changes] of Object.entries({ ...pages, [SETTINGS_FILE]: { manuscripts: [CHAPTER] } }))
      await draft.edit(path, (page) => setProperties(page, changes));
  };
}

/** Gives a paper of the sample a PDF of one page, as if it had been read on arrival. */
export async function attachReadPdf(draft: WikiDraft): Promise<void> {
  await attachSamplePdf(draft, "unread");
  const copies = asList((await draft.page(VALE))?.record.copies).map(asMap);
  const read = [...copies.slice(0, -1), { ...copies.at(-1), pages: 1 }];
  await draft.edit(VALE, (text) => setRecord(text, { copies: read }));
}
