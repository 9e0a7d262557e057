import { readHeader, setProperties } from "../../../../markdown/properties";
import { asTexts, editableTexts } from "../../../../markdown/yaml/read";
import { gradually, mapping } from "../../../../task";
import { isInside, joinPath, leavesWiki, nameOf, stemOf } from "../../../../text/paths";
import { counted } from "../../../../text/wording";
import { apartFromNotes, graduallyApartFromNotes } from "../../../../wiki/apart-from-notes";
import type { Source } from "../../../../wiki/sources/source";
import type { Wiki } from "../../../../wiki/wiki";
import { asHabit } from "../../adopted";
import { asChoice, firstOf } from "../../gather";
import { NearNames } from "../../near";
import type { Fix, Flaw, Rule, RuleContext } from "../../rule";
import { REED, VALE, plantProperties, plantSentence } from "../../sample";
import { lineOf, ownPages, readableSources } from "../../scope";
import { keptCopies } from "../copies/kept";
import { pointAt } from "./point";
import { type WrittenLink, byTarget, judgedLinks, nameMeant, pagesKnownAs, placeMeant } from "./scan";
import { stubFor } from "./stub";

const GUESSES_OFFERED = 3;
/** Properties that may name a work by its bare key. The others that link works may also hold free text. */
const KEY_PROPERTIES = ["extends", "contradicts", "supersedes", "cites"];

export const deadLink: Rule = {
  code: "dead-link",
  title: "Dead links",
  severity: "warning",
  about:
    "A link, in a page's text or its properties, that leads to no file of the vault, or a key under `extends`, " +
    "`contradicts`, `supersedes` or `cites` that no work has. All links to one missing page are one finding.",
  examples: [
    { story: "A key is mistyped in a link.", plant: plantSentence("Sand goes the other way: [[moor2019flxu]].") },
    { story: "A link names a page that nobody wrote.", plant: plantSentence("This needs [[Flocculation]].") },
    {
      story: "A link gives a folder that its page is not in.",
      plant: plantSentence("See [[../queries/where-silt-goes|the start]]."),
    },
    {
      story: "A paper extends one that is not in the wiki.",
      plant: plantProperties(VALE, { extends: ["[[sources/hale2010creeks]]"] }),
    },
    { story: "A bare key is mistyped.", plant: plantProperties(REED, { extends: ["vale2021tidl"] }) },
  ],
  async check(context) {
    const { wiki, draft, notCovered } = context;
    const dead = (await judgedLinks(context)).filter((link) => {
      if (link.candidates.length > 0 || copyNames(wiki).has(nameOf(link.target))) return false;
      return pagesKnownAs(wiki, nameMeant(link)).length === 0 && (!link.isOutside || aimsAtPaper(wiki, link));
    });
    const leavesVault = (link: WrittenLink): boolean => leavesWiki(joinPath(wiki.folder, placeMeant(link) ?? ""));
    const beyond = dead.filter(leavesVault).length;
    if (beyond > 0) notCovered(`Not followed: ${counted(beyond, "link")} to files outside the vault.`);
    const groups = byTarget(dead.filter((link) => !leavesVault(link)));
    const flaws: Flaw[] = [];
    for (const [index, [subject, group]] of groups.entries()) {
      await draft.task.step("Looking for what links meant", index, groups.length);
      const names = await gradually(draft.task, "Looking for what links meant", pageNames(wiki));
      flaws.push({ ...flawOf(context, group, names), spansPages: true, subject });
    }
    flaws.push(...allUnknownKeys(wiki));
    // Many people link to pages that they mean to write. A link with a likely target is a slip all the same.
    const isSlip = ({ message }: Flaw): boolean => /Did you mean|There is a file/.test(message);
    const summary = (count: number): string => `Links name ${count} pages or files that are not there.`;
    return [
      ...flaws.filter(isSlip),
      ...asHabit(
        wiki,
        flaws.filter((flaw) => !isSlip(flaw)),
        "unwritten",
        summary,
      ),
    ];
  },
};

function aimsAtPaper({ settings }: Wiki, link: WrittenLink): boolean {
  return isInside(placeMeant(link) ?? link.target, settings.paths.sources);
}

const copyNames = apartFromNotes(
  (wiki) => new Set(keptCopies(wiki).flatMap(({ copy }) => [copy.file, stemOf(copy.file)])),
);

/** A paper is also known as it is cited: "Vale 2021", or "Vale et al. 2021". */
const pageNames = graduallyApartFromNotes(function* (wiki) {
  const names = new NearNames<string>();
  yield* mapping(ownPages(wiki), ({ path }) => names.add(stemOf(path), path));
  yield* mapping(wiki.sources, ({ path, label, work: { authors, year } }) => {
    if (authors[0] && year) for (const name of [label, `${authors[0].family} ${year}`]) names.add(name, path);
  });
  return names;
});

const keys = apartFromNotes((wiki) => new NearNames(wiki.sources.map(({ key }) => [key, key])));

function flawOf(context: RuleContext, group: [WrittenLink, ...WrittenLink[]], names: NearNames<string>): Flaw {
  const { wiki, links } = context;
  const [link] = group;
  const moved = links.candidates(nameOf(link.target), link.path).slice(0, GUESSES_OFFERED);
  const guesses = moved.length > 0 ? moved : names.nearest(nameMeant(link)).slice(0, GUESSES_OFFERED);
  const isCitation = /\s\d{4}$/.test(link.target);
  const pointers = guesses.map((file) => pointAt(context, group, file, isCitation));
  const stub = moved.length > 0 ? [] : stubFor(wiki, link);
  const hint =
    moved.length > 0
      ? `There is a file of that name at ${moved[0]}.`
      : guesses.length > 0
        ? `Did you mean ${guesses[0]}?`
        : `Correct or remove the link, or ${stub.length > 0 ? "write the page" : "bring in what it names"}.`;
  const { path, line, also } = firstOf(group);
  const where = link.property === null ? "" : ` under "${link.property}"`;
  return {
    path,
    line,
    message: `[[${link.target}]]${where} leads nowhere. ${hint}${also}`,
    fixes: [...(moved.length === 1 ? pointers : pointers.map(asChoice)), ...stub],
  };
}

const allUnknownKeys = apartFromNotes((wiki) => readableSources(wiki).flatMap((source) => unknownKeys(wiki, source)));

function unknownKeys(wiki: Wiki, { path, page }: Source): Flaw[] {
  return KEY_PROPERTIES.flatMap((property) => {
    const written = asTexts(page.properties[property]);
    const unknown = written.filter((key) => !key.includes("[[") && !wiki.sourceNamed(key, path));
    return unknown.map((key) => {
      const guesses = keys(wiki).nearest(key).slice(0, GUESSES_OFFERED);
      const hint = guesses.length > 0 ? `Did you mean ${guesses[0]}?` : "Correct it, or ingest that paper.";
      return {
        path,
        line: lineOf(page, property),
        subject: `${property} ${key}`,
        message: `"${key}" under "${property}" is not the key of any work here. ${hint}`,
        fixes: guesses.map((guess) => useKey(path, property, key, guess)),
      };
    });
  });
}

function useKey(path: string, property: string, written: string, key: string): Fix {
  return {
    label: `Use ${key}`,
    needsChoice: true,
    async apply({ draft }) {
      await draft.edit(path, (text) => {
        const values = editableTexts(readHeader(text).values, property);
        return setProperties(text, { [property]: values.map((value) => (value === written ? key : value)) });
      });
    },
  };
}
