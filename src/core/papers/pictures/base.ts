import { inlineYaml, yamlLines } from "../../markdown/yaml/write";
import { joinPath } from "../../text/paths";
import { exactText } from "../../text/utf8";
import type { Settings } from "../../wiki/settings/settings";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { pathForTitle } from "../../writing/export/destination";

const BASE_FILE = "papers.base";

/** Makes a table of the papers for Obsidian's Bases, and gives its path. It is the user's from then on. */
export function makeBase(): Operation<string> {
  return {
    name: "base",
    isFilingOnly: true,
    async run(draft) {
      const text = baseText(await draft.wiki());
      const path = await pathForTitle(draft, BASE_FILE, text);
      if (!draft.isTaken(path)) draft.create(path, text);
      return { subject: `made ${path}`, result: path };
    },
  };
}

/** A new wiki comes with one, unless its folder has a file of that name. */
export async function addFirstBase(draft: WikiDraft): Promise<void> {
  if (!(await draft.bytes(BASE_FILE)) && !draft.isTaken(BASE_FILE))
    draft.create(BASE_FILE, baseText(await draft.wiki()));
}

/** A base that nobody has edited follows a change of the settings, such as a renamed axis. */
export async function followSettings(draft: WikiDraft, before: Wiki, settings: Settings): Promise<void> {
  const [old, next, bytes] = [baseText(before), baseText(before, settings), await draft.bytes(BASE_FILE)];
  if (old !== next && bytes && exactText(bytes) === old)
    await draft.edit(BASE_FILE, (text) => (text === old ? next : text));
}

function baseText(wiki: Wiki, settings = wiki.settings): string {
  const { folder, nested } = wiki;
  // A base sees the whole vault, so its paths start from there.
  const inFolder = (path: string): string => `file.inFolder(${JSON.stringify(joinPath(folder, path))})`;
  const isPaper = 'file.hasProperty("citekey")';
  const filters = [
    'file.ext == "md"',
    ...(folder === "" ? [] : [inFolder("")]),
    ...nested.map((path) => `!${inFolder(path)}`),
    // An adopted paper is known by its place, and may have no citekey.
    settings.adopted === null ? isPaper : `${isPaper} || ${inFolder(settings.paths.sources)}`,
    "!note.trashed",
  ];
  const columns = ["authors", "year", "venue", ...settings.axes.map(({ name }) => name), "read"];
  const order = ["formula.paper", ...columns.map((name) => `note.${name}`)];
  const view = (name: string, more = {}): string => {
    const sort = [{ property: "note.year", direction: "DESC" }];
    return `  - ${yamlLines({ type: "table", name, ...more, order, sort }, "    ").trimStart()}`;
  };
  return [
    "filters:\n  and:\n",
    ...filters.map((filter) => `    - ${inlineYaml(filter)}\n`),
    yamlLines({
      formulas: { paper: "file.asLink(if(note.title, note.title, file.name))" },
      properties: { "formula.paper": { displayName: "Paper" } },
    }),
    "views:\n",
    view("All papers"),
    view("By read grade", { groupBy: { property: "note.read", direction: "ASC" } }),
    view("Starred", { filters: { and: ["note.starred == true"] } }),
  ].join("");
}
