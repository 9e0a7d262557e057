import { registerOf, spellingsOn } from "../../../../compile/names/register";
import { venueId, venueOf } from "../../../../compile/names/venues";
import { readHeader, setProperties } from "../../../../markdown/properties";
import { asTexts } from "../../../../markdown/yaml/read";
import { groupBy, unique } from "../../../../text/collections";
import { compareText } from "../../../../text/fold";
import { abridged, shortened } from "../../../../text/wording";
import { readRecord, setRecord } from "../../../../wiki/record";
import type { Source } from "../../../../wiki/sources/source";
import type { Wiki } from "../../../../wiki/wiki";
import { miscasedWords, shortenedWords, similarVenues } from "../../../../writing/citing/similar-venues";
import { asChoice, fixEach } from "../../gather";
import type { Example, Fix, Flaw, Rule } from "../../rule";
import { MOOR, VALE, plantProperties } from "../../sample";
import { lineOf, readableSources } from "../../scope";

const SPELLINGS_OFFERED = 3;

interface Spelling {
  venue: string;
  sources: Source[];
}

export const venueSpellings: Rule = {
  code: "venue-near-duplicate",
  title: "Venues spelt in several ways",
  severity: "info",
  ignoresNotes: true,
  about:
    "One venue that is abbreviated on some papers, or differs in case, punctuation or a slip of the keys, so that " +
    "a bibliography would show both. Names that differ in a series letter, a number or a year are different venues.",
  examples: [
    { story: "A journal is abbreviated on one paper.", plant: plantVenues("Journal of Silt Research", "J. Silt Res.") },
    { story: "A journal differs in case and punctuation.", plant: plantVenues("Silt and Tide", "Silt & tide") },
  ],
  async check({ wiki, draft }) {
    const byVenue = groupBy(readableSources(wiki), ({ work }) => venueOf(work) ?? "");
    const groups = await similarVenues([...byVenue.keys()].filter(Boolean).sort(compareText), draft.task);
    return groups.flatMap((group) => {
      const spellings = group.map((venue) => ({ venue, sources: byVenue.get(venue) ?? [] }));
      return flawOf(wiki, bestFirst(spellings));
    });
  },
};

function plantVenues(one: string, other: string): Example["plant"] {
  return async (draft) => {
    await plantProperties(VALE, { venue: one })(draft);
    await plantProperties(MOOR, { venue: other })(draft);
  };
}

/** Written out before abbreviated, in ordinary case before capitals, then the most used, and of its cases the proper one. */
function bestFirst(spellings: readonly Spelling[]): Spelling[] {
  const group = spellings.map(({ venue }) => venue);
  const faults = new Map(
    group.map((venue) => {
      const isOneCase = venue === venue.toLowerCase() || (venue.includes(" ") && venue === venue.toUpperCase());
      return [venue, 2 * shortenedWords(venue, group) + Number(isOneCase)];
    }),
  );
  const fault = ({ venue }: Spelling): number => faults.get(venue) ?? 0;
  const byLetters = groupBy(spellings, ({ venue }) => venue.toLowerCase());
  const uses = ({ venue }: Spelling): number =>
    (byLetters.get(venue.toLowerCase()) ?? []).reduce((sum, { sources }) => sum + sources.length, 0);
  return spellings.toSorted(
    (a, b) =>
      fault(a) - fault(b) ||
      uses(b) - uses(a) ||
      miscasedWords(a.venue) - miscasedWords(b.venue) ||
      b.sources.length - a.sources.length ||
      compareText(a.venue, b.venue),
  );
}

function flawOf(wiki: Wiki, spellings: readonly Spelling[]): Flaw[] {
  const odd = spellings[1]?.sources[0];
  if (!odd) return [];
  const counts = spellings.map(({ venue, sources }) => `"${venue}" (${sources.length})`);
  return [
    {
      path: odd.path,
      line: lineOf(odd.page, "venue"),
      spansPages: true,
      subject: spellings
        .map(({ venue }) => venue)
        .sort(compareText)
        .join("\n"),
      message: `${abridged(counts)} seem to be one venue.`,
      fixes: spellings.slice(0, SPELLINGS_OFFERED).map(({ venue }) => asChoice(unify(wiki, venue, spellings))),
    },
  ];
}

function unify(wiki: Wiki, venue: string, spellings: readonly Spelling[]): Fix {
  const others = spellings.filter((spelling) => spelling.venue !== venue);
  const rewrite = fixEach(
    `Use "${shortened(venue, 60)}"`,
    others.flatMap(({ sources }) => sources),
    ({ path }, { draft }) => {
      return draft.edit(path, (text) => {
        const typed = unique([...asTexts(readRecord(text).values.typed), "venue"]);
        return setRecord(setProperties(text, { venue }), { typed });
      });
    },
  );
  return {
    ...rewrite,
    async apply(repair) {
      // A page under the spelling that goes would otherwise lose its papers.
      const [page] = others.flatMap((other) => registerOf(wiki, "venue").named(other.venue)?.page ?? []);
      if (page && !spellingsOn(page).map(venueId).includes(venueId(venue))) {
        await repair.draft.edit(page.path, (text) => {
          return setProperties(text, { aliases: [...asTexts(readHeader(text).values.aliases), venue] });
        });
      }
      await rewrite.apply(repair);
    },
  };
}
