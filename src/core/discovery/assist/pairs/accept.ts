import { inertLine } from "../../../markdown/inert";
import { wikilink } from "../../../markdown/links";
import { paragraphs, table } from "../../../markdown/rows";
import { appendToSection } from "../../../markdown/sections";
import { addRelation } from "../../../papers/reading/relate";
import { Refusal } from "../../../refusal";
import { shortened } from "../../../text/wording";
import { pathForTitle } from "../../../wiki/new-pages";
import type { Wiki } from "../../../wiki/wiki";
import type { WikiDraft } from "../../../wiki/wiki-draft";
import { pageText } from "../pages/filing";
import { Rows, byline, statement } from "../pages/rows";
import { type Proposal, passagesIn } from "../proposal";

/** "extends" is a link alone. The others get a page, and a contradiction also its link and a callout on each paper. */
export async function acceptPair(draft: WikiDraft, wiki: Wiki, proposal: Proposal): Promise<string> {
  const { items, model, relation = "claim" } = proposal;
  const [first, second] = passagesIn(items);
  if (!first || !second) throw new Refusal("A pair needs both of its passages.");
  const [later, earlier] = [wiki.requireSource(first.of), wiki.requireSource(second.of)];
  const broken = [later, earlier].find(({ page }) => page.problem);
  if (broken) throw new Refusal(`${broken.path} cannot be edited: ${broken.page.problem?.message}.`);
  if (relation === "extends" || relation === "contradicts") await addRelation(draft, wiki, later, relation, earlier);
  if (relation === "extends") return later.path;

  const isDebate = relation === "contradicts";
  const title = isDebate
    ? `${later.label} against ${earlier.label}`
    : shortened(second.text.length < first.text.length ? second.text : first.text, 200);
  const path = pathForTitle(draft, wiki.settings.paths[isDebate ? "debates" : "synthesis"], title);
  const rows = new Rows(wiki, path);
  const sides = table(
    [first, second].map((passage) => rows.work(passage)),
    [[first, second].map((passage) => `“${inertLine(passage.text)}” (${rows.place(passage)})`)],
  );
  const reading = items.flatMap((item) => (item.text === "" ? [] : statement(item)));
  const page = {
    path,
    type: isDebate ? "debate" : relation,
    title: isDebate ? title : `“${title}”`,
    rows: paragraphs(reading.length > 0 ? byline(model) : [], sides, reading),
  };
  draft.create(path, pageText(draft, wiki, { ...proposal, model: reading.length > 0 ? model : null }, page));
  for (const [source, other] of isDebate
    ? ([
        [later, earlier],
        [earlier, later],
      ] as const)
    : []) {
    const callout = `> [!warning] Contradiction with ${wikilink(source.path, other.path, other.label)}\n> The two passages stand side by side in ${wikilink(source.path, path, "the debate")}.`;
    await draft.edit(source.path, (text) =>
      appendToSection(text, "Notes", callout, (heading) => heading === "Extracts"),
    );
  }
  return path;
}
