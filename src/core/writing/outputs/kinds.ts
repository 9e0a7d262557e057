import { slugify } from "../../markdown/names";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { joinPath, stemOf } from "../../text/paths";
import { capitalised, listed } from "../../text/wording";
import { textReader } from "../../wiki/loader";
import { isOutputTemplate, templatesFolder } from "../../wiki/roles";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { requireTool } from "../../workspace/setup/tools";
import { BUILT_IN, PLANS } from "./built-in";

const OTHER_NAMES = new Map([
  ["comparison-table", "comparison"],
  ["bibliography", "annotated-bibliography"],
  ["plan", "roadmap"],
  ["adr", "decision-record"],
]);

/** The built-in kinds that are switched on, and then the user's own. */
export function kindsIn(wiki: Wiki): string[] {
  const isOn = (kind: string): boolean => !Object.hasOwn(PLANS, kind) || wiki.settings.tools.includes("plans");
  return unique([...Object.keys(BUILT_IN), ...ownTemplates(wiki).keys()]).filter(isOn);
}

export function kindTitle(kind: string): string {
  return kind === "rfc" ? "RFC" : capitalised(kind.replaceAll("-", " "));
}

export function requireKind(wiki: Wiki, written: string): string {
  const [slug, kinds] = [slugify(written), kindsIn(wiki)];
  const kind = kinds.includes(slug) ? slug : (OTHER_NAMES.get(slug) ?? slug);
  if (Object.hasOwn(PLANS, kind)) requireTool(wiki.settings, "plans");
  if (kinds.includes(kind)) return kind;
  throw new Refusal(
    `There is no kind of output called "${written}". Choose ${listed(kinds, "or")}, or add a template to ${templatesFolder(wiki.settings)}.`,
  );
}

/** The user's template if there is one, and else the built-in. */
export async function templateOf(draft: WikiDraft, kind: string): Promise<{ text: string; path: string }> {
  const path = ownTemplates(await draft.wiki()).get(kind);
  if (path === undefined) return { text: BUILT_IN[kind] ?? "", path: kind };
  const text = await textReader({ read: (file) => draft.bytes(file) })(path);
  if (!text?.trim()) throw new Refusal(`The template ${path} is empty, or is not text. Write in it, or delete it.`);
  return { text, path };
}

/** Gives the path of the kind's template. One that is there already is left as it is. */
export function copyTemplate(written: string): Operation<string> {
  return {
    name: "output",
    async run(draft) {
      const wiki = await draft.wiki();
      const kind = requireKind(wiki, written);
      const own = ownTemplates(wiki).get(kind);
      const path = own ?? joinPath(templatesFolder(wiki.settings), `${kind}.md`);
      if (own === undefined) draft.create(path, BUILT_IN[kind] ?? "");
      return { subject: `copied the template to ${path}`, result: path };
    },
  };
}

function ownTemplates(wiki: Wiki): Map<string, string> {
  const paths = [...wiki.pages.values()].filter((page) => isOutputTemplate(wiki, page)).map(({ path }) => path);
  return new Map(paths.sort().map((path) => [slugify(stemOf(path)), path]));
}
