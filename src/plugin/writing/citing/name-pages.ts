import { NAME_KINDS, registerOf } from "../../../core/compile/names/register";
import { Refusal } from "../../../core/refusal";
import { counted } from "../../../core/text/wording";
import { makeNamePage } from "../../../core/writing/citing/name-page";
import type { LiveWiki } from "../../live-wiki";
import { pick } from "../../ui/pick";
import type { Workbench } from "../../workbench";

/** The names of the open paper come first, and then those with most papers. */
export async function openNamePage(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  const wiki = live.latest ?? (await bench.read(live));
  const registers = NAME_KINDS.map((kind) => registerOf(wiki, kind));
  const source = wiki.sourceAt(path);
  const others = registers.flatMap(({ all }) => all).sort((a, b) => b.papers.length - a.papers.length);
  if (others.length === 0) throw new Refusal("No paper has an author or a venue yet. Ingest one first.");
  const name = await pick(bench.app, {
    placeholder: "Make or open the page of…",
    items: [...new Set([...registers.flatMap((register) => (source ? register.of(source) : [])), ...others])],
    text: ({ label }) => label,
    flair: ({ kind, papers, page }) => `${kind}${page ? " page" : ""} · ${counted(papers.length, "paper")}`,
  });
  if (!name) return;
  if (name.page) return bench.openPage(live, name.page.path);
  const made = await bench.perform(live, makeNamePage(name.kind, name.stored), {
    message: () => `${name.label} now has a page.`,
  });
  if (made) await bench.openPage(live, made.result);
}
