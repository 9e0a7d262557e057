import { type PropertyChanges, setProperties } from "../../../../markdown/properties";
import { asList, asMap } from "../../../../markdown/yaml/read";
import { setRecord } from "../../../../wiki/record";
import { SETTINGS_FILE } from "../../../../wiki/settings/settings";
import type { WikiDraft } from "../../../../wiki/wiki-draft";
import type { Example } from "../../rule";
import { VALE } from "../../sample";
import { attachSamplePdf } from "../../sample-pdf";

/** LaTeX and Quarto files are no pages, so the wiki's other rules have nothing to say of them. */
const CHAPTER = "drafts/chapter.tex";
export const MARKDOWN_CHAPTER = "drafts/chapter.qmd";

/** Binds a manuscript of one paragraph, after changing the properties of some pages. */
export function plantManuscript(
  text: string,
  pages: Record<string, PropertyChanges> = {},
  file = CHAPTER,
): Example["plant"] {
  return async (draft) => {
    draft.create(file, `${text}\n`);
    for (const [path, changes] of Object.entries({ ...pages, [SETTINGS_FILE]: { manuscripts: [file] } }))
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
