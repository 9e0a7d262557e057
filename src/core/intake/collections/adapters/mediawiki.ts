import { type WikiPage, readDump } from "../../../formats/mediawiki-dump";
import { parseIssued } from "../../../formats/records/dates";
import { organisation } from "../../../formats/records/values";
import { Refusal } from "../../../refusal";
import { webAddress } from "../../../services/addresses";
import { inPath } from "../../../services/asking/requests";
import { MediaWiki } from "../../../services/mediawiki";
import { emptyWork } from "../../../wiki/sources/work";
import { type Harvest, copyOf } from "../harvest";

export async function fromDump(harvest: Harvest): Promise<void> {
  const { recipe, shelf, draft } = harvest;
  const namespaces = namespacesOf(harvest);
  for await (const pages of readDump(shelf.stream(recipe.location))) {
    await draft.task.step("Reading the dump", harvest.arrivals.length + harvest.unchanged, harvest.limit);
    for (const page of pages) {
      const isRedirect = page.isRedirect || /^#redirect/i.test(page.text);
      if (!namespaces.includes(page.namespace)) harvest.skip(page.title, "It is in another namespace.");
      else if (isRedirect && !recipe.redirects) harvest.skip(page.title, "It is a redirect.");
      else if (harvest.admits(page.title) && harvest.lacks(page)) await takePage(harvest, page);
      if (harvest.isFull) return;
    }
  }
}

/** The list of pages gives their revisions, so only what is new or changed is downloaded. */
export async function fromApi(harvest: Harvest): Promise<void> {
  const { recipe, draft } = harvest;
  const site = new MediaWiki(draft, recipe.location);
  const about = await site.about();
  const [only, other] = recipe.include ?? [];
  for (const namespace of namespacesOf(harvest)) {
    const prefix = other || namespace !== "0" ? undefined : only?.split(/[*?]/)[0] || undefined;
    for await (const listed of site.pages(namespace, recipe.redirects === true, prefix)) {
      const wanted = listed.filter((page) => !harvest.isFull && harvest.admits(page.title) && harvest.lacks(page));
      const texts = await site.texts(wanted.map(({ revision }) => revision));
      for (const page of wanted)
        await takePage(harvest, { ...about, ...page, timestamp: "", text: "", ...texts.get(page.revision) });
      if (harvest.isFull) return;
    }
  }
}

function namespacesOf({ recipe: { namespaces = [] } }: Harvest): string[] {
  if (namespaces.some((each) => !/^\d+$/.test(each)))
    throw new Refusal("Give namespaces by number, such as 0 for articles and 12 for help pages.");
  return namespaces.length > 0 ? namespaces : ["0"];
}

async function takePage(harvest: Harvest, page: Omit<WikiPage, "namespace" | "isRedirect">): Promise<void> {
  const { id, revision, title, timestamp, text, site, base } = page;
  if (text.trim() === "") return harvest.skip(title, "It is empty, or its text is hidden.");
  const item = { id, revision, label: title };
  const url =
    webAddress(base ?? "")?.href.replace(
      /(title=|\/)[^/=]*$/,
      (_, start: string) => start + inPath(title.replaceAll(" ", "_")),
    ) ?? null;
  const authors = site ? [organisation(`${site} contributors`)] : [];
  const work = { ...emptyWork(), entryType: "online", title, authors, url, ...parseIssued(timestamp) };
  const about = { title, source: url, timestamp };
  await harvest.take(item, () => copyOf(item, { markup: "mediawiki", body: text, about, work: () => work }));
}
