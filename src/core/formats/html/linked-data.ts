import { type Tag, named, textIn } from "./tree";

type Thing = Record<string, unknown>;

const WORK = /Article$|Posting$|^(?:Report|Thesis|Book|Chapter)$/;

/** The work that a page describes in JSON-LD, as pairs like those of its meta tags. Each name starts with "ld_". */
export function linkedData(root: Tag): [string, string][] {
  const scripts = named(root, "script").filter(({ attributes }) => attributes.type?.includes("ld+json"));
  const tops = scripts.flatMap((script) => things(parsed(textIn(script))));
  const all = tops.flatMap((top) => [top, ...things(top["@graph"]), ...things(top.mainEntity)]);
  const work = all.find((thing) => texts(thing["@type"]).some((type) => WORK.test(type)));
  if (!work) return [];
  const byId = new Map(all.map((thing) => [thing["@id"], thing]));
  const wholes = [work];
  for (let level = 0; level < 3; level += 1) wholes.push(things(wholes.at(-1)?.isPartOf)[0] ?? {});
  const fields = {
    title: [...texts(work.headline), ...texts(work.name)],
    author: [work.author].flat().flatMap((author) => {
      const [thing] = things(author);
      return thing ? nameOf({ ...(thing["@id"] ? byId.get(thing["@id"]) : {}), ...thing }) : texts(author);
    }),
    date: texts(work.datePublished),
    abstract: texts(work.abstract),
    description: texts(work.description),
    keywords: texts(work.keywords),
    id: [work.identifier, things(work.identifier).map(({ value }) => value), work.sameAs, work["@id"]].flatMap(texts),
    journal: wholes.flatMap((whole) => (texts(whole["@type"]).includes("Periodical") ? texts(whole.name) : [])),
    volume: wholes.flatMap((whole) => texts(whole.volumeNumber)),
    issue: wholes.flatMap((whole) => texts(whole.issueNumber)),
    pagestart: texts(work.pageStart),
    pageend: texts(work.pageEnd),
  };
  return Object.entries(fields).flatMap(([name, values]) =>
    values.map((value): [string, string] => [`ld_${name}`, value]),
  );
}

function nameOf(author: Thing): string[] {
  const [family] = texts(author.familyName);
  if (family) return [[family, ...texts(author.givenName)].join(", ")];
  return texts(author.name).map((name) => (author["@type"] === "Organization" ? `{${name}}` : name));
}

function parsed(json: string): unknown {
  try {
    // Sites leave raw line breaks in their strings.
    return JSON.parse(json.replace(/[\n\r\t]/g, " "));
  } catch {
    return null;
  }
}

function things(value: unknown): Thing[] {
  return [value].flat().filter((item): item is Thing => typeof item === "object" && item !== null);
}

function texts(value: unknown): string[] {
  return [value].flat().flatMap((item) => (typeof item === "string" || typeof item === "number" ? String(item) : []));
}
