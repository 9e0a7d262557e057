import { withTags } from "../../../compile/tagging";
import { inertLine } from "../../../markdown/inert";
import { withBlock } from "../../../markdown/named-block";
import { paragraphs } from "../../../markdown/rows";
import { readSection, writeSection } from "../../../markdown/sections";
import { isGistOurs, textHash } from "../../../papers/sources/page";
import { withModelTerms } from "../../../papers/terms/model-terms";
import { Refusal } from "../../../refusal";
import { setRecord } from "../../../wiki/record";
import { GIST_HEADINGS } from "../../../wiki/settings/settings";
import { markedAsModels } from "../../../wiki/sources/model-gist";
import type { Wiki } from "../../../wiki/wiki";
import type { WikiDraft } from "../../../wiki/wiki-draft";
import { basisOf, compiledOn } from "../compiled";
import { extracting } from "../pages/extracts";
import { Rows, byline, keepingEdited } from "../pages/rows";
import { type Item, type Proposal, passagesIn } from "../proposal";
import { CLAIMS, GIST, NUMBERS } from "./prompts";
import { NEW_TERMS, TAGS } from "./terms";

/** One edit of one page, so that a refusal leaves nothing half done. With no items it only notes that the paper was seen. */
export async function acceptPaper(draft: WikiDraft, wiki: Wiki, proposal: Proposal): Promise<string> {
  const { items, basis, isLight, remarks } = proposal;
  const [source, model] = [wiki.requireSource(proposal.subject), proposal.model ?? ""];
  if (basis !== basisOf(source) && items.length > 0)
    throw new Refusal("The paper has changed since the model read it. Compile it again.");
  const under = (...sections: string[]): Item[] => items.filter(({ section }) => sections.includes(section));
  const extract = await extracting(draft, wiki, source, passagesIn(under(NUMBERS, CLAIMS)), model);
  const statements = items.filter((item) => !under(TAGS, NEW_TERMS).includes(item));
  const tags = under(TAGS).flatMap(({ axis = "", name = "" }) => wiki.vocabulary.find(axis, name) ?? []);
  const isEdited = (some: Item[]): boolean => some.some(({ proposed }) => proposed !== undefined);
  const authorOf = (some: Item[]): string => (isEdited(some) ? `${model} and edited by you` : model);
  let { gist } = compiledOn(source.page);
  const isGistFree = isGistOurs(source) || textHash(source.page.gist) === gist;
  const said = under(GIST)
    .map(({ text }) => text)
    .join(" ");

  await draft.edit(source.path, (before) => {
    const { text: extracted, placed } = extract(before);
    let text = tags.length > 0 ? withTags(extracted, wiki, source, tags) : extracted;
    if (statements.length > 0) {
      const sections = new Rows(wiki, source.path).sections(
        statements.map((item) => ({ ...item, passages: item.passages.map(placed) })),
      );
      const rows = keepingEdited(text, "summary", paragraphs(["## Summary"], byline(model, remarks), sections));
      text = setRecord(withBlock(text, "summary", rows), {
        written_by: model,
      });
    }
    if (said !== "" && isGistFree) {
      text = writeSection(
        text,
        [wiki.settings.gistHeading, ...GIST_HEADINGS],
        inertLine(markedAsModels(said, authorOf(under(GIST)))),
        () => true,
      );
      // Without its hash the gist is the user's, and no later compilation replaces it.
      gist = isEdited(under(GIST)) ? null : textHash(readSection(text, GIST_HEADINGS));
      text = setRecord(text, { gist: null });
    }
    const terms = under(NEW_TERMS).map((item) => ({
      axis: item.axis ?? "",
      name: item.name ?? "",
      definition: item.text,
      by: authorOf([item]),
    }));
    return setRecord(withModelTerms(text, source, terms), {
      compiled: { from: basis, depth: isLight ? "light" : "full", gist },
    });
  });
  if (said !== "" && !isGistFree) draft.warnings.push(`The gist of ${source.key} is yours, so it was left.`);
  return source.path;
}
