import { literalPattern } from "../../text/patterns";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import { type Dataset, papersOf, placeKind } from "./manifest";

/** Papers that it does not list, and whose title, keywords, abstract or gist name it or its address. */
export function suggestedPapers(
  wiki: Wiki,
  dataset: Pick<Dataset, "path" | "title" | "aliases" | "location" | "papers">,
): Source[] {
  const { title, aliases, location } = dataset;
  // "Penn Treebank (PTB)" has two names, and "The MNIST dataset" is called MNIST.
  const parts = [title, ...aliases].flatMap((name) => /^(.+) \((\p{Lu}[\p{L}\d-]+)\)$/u.exec(name)?.slice(1) ?? name);
  const names = parts.map((name) =>
    name.replace(/^the /i, "").replace(/^(.*(?: .*|\p{Lu}.*\p{Lu}.*)) (?:[Dd]ata ?set|[Cc]orpus)$/u, "$1"),
  );
  if (location && placeKind(location) !== "file")
    names.push(location.replace(/^https?:\/\/(?:www\.|(?:dx\.)?doi\.org\/)?|^doi:|\/$/gi, ""));
  const patterns = names
    .filter((name) => name.length > 1)
    // A name that may be a common word must have its capitals, or GLUE would be found in "glue".
    .map(
      (name) =>
        new RegExp(
          `(?:^|[^\\p{L}\\p{N}])${literalPattern(name).replace(/[\s-]+/g, "[\\s‐-–-]?")}(?![\\p{L}\\p{N}])`,
          /[ \d]|\p{Ll}\p{Lu}/u.test(name) ? "iu" : "u",
        ),
    );
  const known = new Set(papersOf(wiki, dataset));
  return wiki.sources.filter((source) => {
    const text = [source.work.title, ...source.work.keywords, source.page.abstract, source.page.gist].join(" | ");
    return !known.has(source) && patterns.some((pattern) => pattern.test(text));
  });
}
