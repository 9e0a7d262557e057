import { targetOf } from "../../markdown/links";
import { asText, asTexts } from "../../markdown/yaml/read";
import { addTo, memoised, unique } from "../../text/collections";
import { compareText, foldedWords } from "../../text/fold";
import { isInside } from "../../text/paths";
import type { Page } from "../../wiki/page";
import { roleOf } from "../../wiki/roles";
import { personFrom, storedName } from "../../wiki/sources/properties";
import { type Source, byYear } from "../../wiki/sources/source";
import { type Person, namedPeople } from "../../wiki/sources/work";
import type { Wiki } from "../../wiki/wiki";
import { type Spelling, fullness, identifyPeople, spellingOf } from "./people";
import { seriesName, venueId, venueOf } from "./venues";

export const NAME_KINDS = ["author", "venue"] as const;
export type NameKind = (typeof NAME_KINDS)[number];

/** An author or a venue, with every spelling that is taken for it. */
export interface Name {
  kind: NameKind;
  /** As the `name` property holds it: "Vale, Ida". */
  stored: string;
  /** As it is read: "Ida Vale". */
  label: string;
  /** Newest first. */
  papers: Source[];
  page: Page | null;
  /** It could be either of two people, as "Vale, I." could be Ida or Ivo. */
  isUnsure: boolean;
}

interface Register {
  /** Those with most papers first. */
  all: Name[];
  of(source: Source): Name[];
  /** By any of its spellings, in either order. */
  named(text: string): Name | null;
}

/** One appearance of a name. Of those that are one name, the highest `rank` is shown. */
interface Mention extends Pick<Name, "stored" | "label"> {
  id: string;
  rank: number;
}

interface Reader {
  inWork(source: Source): Mention[];
  inText(text: string): Mention;
  /** The same for all spellings of one name. */
  groupOf(id: string): string;
  isUnsure(id: string): boolean;
}

export function folderFor({ settings: { paths } }: Wiki, kind: NameKind): string {
  return kind === "author" ? paths.authors : paths.venues;
}

/** A page says whose it is, so that it can be moved. One with a type of the user's own is known by its place. */
export const namePagesOf = memoised((wiki: Wiki): Record<NameKind, Page[]> => {
  const named = [...wiki.pages.values()].filter(
    (page) => asText(page.properties.name) !== null && roleOf(wiki, page) === "note",
  );
  const ofKind = (kind: NameKind): Page[] => {
    const isAtHome = ({ path }: Page): boolean => isInside(path, folderFor(wiki, kind));
    const isOfKind = (page: Page): boolean => {
      const type = NAME_KINDS.find((known) => known === asText(page.properties.type));
      return type ? type === kind : isAtHome(page) && page.blocks.length > 0;
    };
    return named
      .filter(isOfKind)
      .sort((a, b) => Number(isAtHome(b)) - Number(isAtHome(a)) || compareText(a.path, b.path));
  };
  return { author: ofKind("author"), venue: ofKind("venue") };
});

export function spellingsOn({ properties }: Page): string[] {
  return [properties.name, properties.aliases].flatMap(asTexts).map(targetOf);
}

export function registerOf(wiki: Wiki, kind: NameKind): Register {
  return REGISTERS[kind](wiki);
}

const REGISTERS = {
  author: memoised((wiki: Wiki) => gather(wiki, "author", authorReader(wiki))),
  venue: memoised((wiki: Wiki) => gather(wiki, "venue", VENUE_READER)),
};

function gather(wiki: Wiki, kind: NameKind, reader: Reader): Register {
  const byId = new Map<string, Name>();
  const byGroup = new Map<string, Name>();
  const all: Name[] = [];
  const add = ({ id, stored, label }: Mention, page: Page | null): Name => {
    const name = { kind, stored, label, papers: [], page, isUnsure: reader.isUnsure(id) };
    all.push(name);
    return name;
  };
  const claim = ({ id }: Mention, name: Name): void => {
    if (!byId.has(id)) byId.set(id, name);
    if (!byGroup.has(reader.groupOf(id))) byGroup.set(reader.groupOf(id), name);
  };
  const find = ({ id }: Mention): Name | undefined => byId.get(id) ?? byGroup.get(reader.groupOf(id));

  // Names are claimed before aliases, so that no page can take another's own name.
  const pages = namePagesOf(wiki)[kind].flatMap((page) => {
    const [own, ...aliases] = spellingsOn(page).map((text) => reader.inText(text));
    return own ? [{ name: add(own, page), own, aliases }] : [];
  });
  for (const { name, own } of pages) claim(own, name);
  for (const { name, aliases } of pages) for (const alias of aliases) claim(alias, name);

  const bySource = new Map<Source, Name[]>();
  const ranks = new Map<Name, number>();
  for (const source of wiki.sources.toSorted(byYear)) {
    for (const mention of reader.inWork(source)) {
      const name = find(mention) ?? add(mention, null);
      claim(mention, name);
      if (name.page === null && mention.rank > (ranks.get(name) ?? -Infinity)) {
        ranks.set(name, mention.rank);
        [name.stored, name.label] = [mention.stored, mention.label];
      }
      if (name.papers.at(-1) === source) continue;
      name.papers.push(source);
      addTo(bySource, source, name);
    }
  }
  for (const { name, own } of pages) name.papers = find(own)?.papers ?? [];
  return {
    all: all.sort((a, b) => b.papers.length - a.papers.length || compareText(a.stored, b.stored)),
    of: (source) => bySource.get(source) ?? [],
    named: (text) => find(reader.inText(text)) ?? null,
  };
}

/** A name in capitals is shown only when there is no other. */
function caseRank(text: string): number {
  return text === text.toUpperCase() || text === text.toLowerCase() ? -0.5 : 0;
}

function venueMention(venue: string): Mention {
  const name = seriesName(venue);
  return { id: venueId(venue), stored: name, label: name, rank: caseRank(name) };
}

const venueIn = memoised(({ work }: Source) => {
  const venue = venueOf(work);
  return venue === null ? [] : [venueMention(venue)];
});

const VENUE_READER: Reader = { inWork: venueIn, inText: venueMention, groupOf: (id) => id, isUnsure: () => false };

function personMention(person: Person): Mention & { spelling: Spelling } {
  const spelling = spellingOf(person);
  const [given, ...suffix] = person.given.split(/, */);
  const label = [given, person.family, ...suffix].filter(Boolean).join(" ");
  return { id: spelling.id, spelling, stored: storedName(person), label, rank: fullness(spelling) + caseRank(label) };
}

const peopleIn = memoised(({ work }: Source) => {
  return namedPeople(work)
    .filter(({ family }) => !/^(anon(ymous|\.)?|unknown|co-?authors)?$/i.test(family))
    .map(personMention);
});

function authorReader(wiki: Wiki): Reader {
  const inWorks = [...new Map(wiki.sources.flatMap(peopleIn).map((mention) => [mention.id, mention])).values()];
  const squeezed = (text: string): string => foldedWords(text).join(" ");
  // Nothing in "Ana García Soler" says where the family name starts, but her papers do.
  const asRead = new Map(inWorks.map((mention) => [squeezed(mention.label), mention]));
  const inText = (text: string): (typeof inWorks)[number] => {
    const known = text.includes(",") ? undefined : asRead.get(squeezed(text));
    return known ? { ...known, label: text.replace(/[{}]/g, "") } : personMention(personFrom(text));
  };
  const onPages = unique(namePagesOf(wiki).author.flatMap(spellingsOn)).map(inText);
  const spellings = new Map([...onPages, ...inWorks].map(({ id, spelling }) => [id, spelling]));
  const { idOf, unsure } = identifyPeople(spellings.values());
  return { inWork: peopleIn, inText, groupOf: (id) => idOf.get(id) ?? id, isUnsure: (id) => unsure.has(id) };
}
