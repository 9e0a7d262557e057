import { freeName, nameKey } from "../../../../markdown/names";
import { Refusal } from "../../../../refusal";
import { isInside, joinPath, nameOf, stemOf } from "../../../../text/paths";
import type { Axis } from "../../../../wiki/settings/settings";
import type { Wiki } from "../../../../wiki/wiki";
import type { WikiDraft } from "../../../../wiki/wiki-draft";
import type { Fix, Flaw, Rule } from "../../rule";
import { ESTUARY, REED, sampleClip } from "../../sample";
import { lineOf, readableSourcesWhere } from "../../scope";
import { strayFiles } from "./strays";

const STRAY_PAPER = {
  title: "Creeks and their banks",
  author: "Tom Hale",
  published: "2010-02-03",
  source: "https://doi.org/10.5555/creek.1",
  abstract: "We surveyed twelve creeks. We found that their banks retreat by 4 cm a year.",
};

export const misplacedFile: Rule = {
  code: "misplaced-file",
  title: "Misplaced files",
  severity: "warning",
  about:
    "A clip or a paper that was dropped among the sources, among the copies or at the top of the wiki; a source " +
    "page in the folder of an axis; a concept page under another axis. A page in a folder of your own is in order.",
  examples: [
    {
      story: "A clip is saved into the sources folder.",
      plant: (draft) => draft.create("sources/Creeks and their banks.md", sampleClip(STRAY_PAPER, draft.today)),
    },
    {
      story: "A clip is dropped among the kept copies.",
      plant: (draft) => draft.create("raw/creeks.md", sampleClip(STRAY_PAPER, draft.today)),
    },
    { story: "A source page is dragged into an axis.", plant: (draft) => draft.move(REED, `methods/${nameOf(REED)}`) },
    {
      story: "A concept page is dragged to another axis.",
      plant: (draft) => draft.move(ESTUARY, "methods/estuary.md"),
    },
  ],
  async check(context) {
    const { wiki } = context;
    const strays = [...(await strayFiles(context))].map((path) => strayFlaw(wiki, path));
    return [...strays, ...sourceFlaws(wiki), ...conceptFlaws(wiki)];
  },
};

function strayFlaw({ settings: { paths } }: Wiki, path: string): Flaw {
  const placeFor = (stem: string): string => joinPath(paths.inbox, stem + nameOf(path).slice(stemOf(path).length));
  const destination = async (draft: WikiDraft): Promise<string> => {
    const waiting = await waitingIn(draft, paths.inbox);
    const isTaken = (stem: string): boolean => draft.isTaken(placeFor(stem)) || waiting.has(nameKey(placeFor(stem)));
    return placeFor(freeName(stemOf(path), isTaken));
  };
  const what = isInside(path, paths.raw) ? "file" : "clip";
  const message = `This ${what} is not part of the wiki: no source page keeps it. New papers go in the inbox, and are ingested from there.`;
  return { path, line: 1, message, fixes: [move("Move it to the inbox", path, destination)] };
}

const listings = new WeakMap<WikiDraft, Set<string>>();

/** An inbox beyond the wiki's folder holds files that the draft does not know. */
async function waitingIn(draft: WikiDraft, inbox: string): Promise<Set<string>> {
  const names = listings.get(draft) ?? new Set((await draft.host.files.list(inbox)).map(({ path }) => nameKey(path)));
  listings.set(draft, names);
  return names;
}

const amongConcepts = readableSourcesWhere(({ path, isAdopted }, wiki) => {
  return !isAdopted && !isInside(path, wiki.settings.paths.sources) && axisAround(wiki, path);
});

function sourceFlaws(wiki: Wiki): Flaw[] {
  const { sources } = wiki.settings.paths;
  return amongConcepts(wiki).map(({ path, page }) => {
    const message = `This is the page of a paper, but it lies among the concept pages of ${axisAround(wiki, path)?.name}.`;
    const fixes = [move(`Move it to ${sources}/`, path, () => joinPath(sources, nameOf(path)))];
    return { path, line: lineOf(page, "citekey"), message, fixes };
  });
}

function conceptFlaws(wiki: Wiki): Flaw[] {
  return wiki.concepts.flatMap(({ page, term }) => {
    const { path } = page;
    // A second page for one term is another rule's finding.
    if (!term || page.problem || wiki.conceptPath(term) !== path) return [];
    const around = axisAround(wiki, path)?.name ?? (isInside(path, wiki.settings.paths.sources) ? "papers" : null);
    if (around === null || around === term.axis) return [];
    const home = wiki.homeOf(term);
    const message = `"${term.canonical}" is a term of ${term.axis}, but its page lies among the ${around}.`;
    return [{ path, line: lineOf(page, "axis"), message, fixes: [move(`Move it to ${home}`, path, () => home)] }];
  });
}

/** The innermost, since the folder of one axis may lie in another's. */
function axisAround({ settings }: Wiki, path: string): Axis | undefined {
  const around = settings.axes.filter(({ folder }) => isInside(path, folder));
  return around.sort((a, b) => b.folder.length - a.folder.length)[0];
}

function move(label: string, from: string, destination: (draft: WikiDraft) => Promise<string> | string): Fix {
  return {
    label,
    movesFiles: true,
    async apply({ draft, moves }) {
      if (moves.has(from)) throw new Refusal(`${from} has just been renamed. Move it next.`);
      const to = await destination(draft);
      draft.move(from, to);
      moves.set(from, to);
    },
  };
}
