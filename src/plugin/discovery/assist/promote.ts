import { PAGE_TYPES, type PageType, promote } from "../../../core/discovery/assist/pages/promote";
import { capitalised } from "../../../core/text/wording";
import type { Term } from "../../../core/wiki/vocabulary/term";
import type { LiveWiki } from "../../live-wiki";
import { pick } from "../../ui/pick";
import type { Workbench } from "../../workbench";

export async function promoteAnswer(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  const to = await pick<PageType | Term>(bench.app, {
    placeholder: "Make it a page of this type, or move it onto a concept's page…",
    items: [...PAGE_TYPES, ...(await bench.read(live)).vocabulary.terms],
    text: (item) => (typeof item === "string" ? capitalised(item.replace("-", " ")) : item.canonical),
    flair: (item) => (typeof item === "string" ? "page type" : item.axis),
  });
  const done = to && (await bench.perform(live, promote(path, to), { message: (page) => `Promoted to ${page}.` }));
  if (done) await bench.openPage(live, done.result);
}
