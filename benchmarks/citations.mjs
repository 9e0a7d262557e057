// Fingerprinting, matching and grouping for an invented library: node benchmarks/citations.mjs [papers]
import { load } from "./load.mjs";

const PAPERS = Number(process.argv[2] ?? 10_000);
const REFERENCES = 40;
/** References name this many times more works than the library holds. */
const WORLD = 20;

const modules = [
  "wiki/cited/fingerprint",
  "wiki/cited/matcher",
  "wiki/sources/work",
  "papers/citations/groups",
  "task",
];
const core = load(...modules.map((name) => `core/${name}`));

let seed = 1;
const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const word = () => times(2 + random(2), () => "bdfgklmnprstv"[random(13)] + "aeiou"[random(5)]).join("") + "n";
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const words = times(5000, word);
const names = times(8000, () => capital(word()));
const works = times(PAPERS * WORLD, (index) => ({
  ...core.emptyWork(),
  title: capital(times(6 + random(7), () => words[random(5000)]).join(" ")),
  authors: times(1 + random(5), () => ({ family: names[random(8000)], given: "A" })),
  year: 1980 + random(45),
  volume: String(1 + random(200)),
  pages: String(1 + random(1500)),
  doi: `10.5555/work.${index}`,
}));
const by = ({ authors }, name) => authors.map(({ family }) => name(family)).join(", ");
const STYLES = [
  (w) => `${by(w, (n) => `${n}, A.`)} (${w.year}). ${w.title}. Tidal Studies, ${w.volume}(2), ${w.pages}. doi:${w.doi}`,
  (w) => `${by(w, (n) => `${n} A`)}. ${w.title}. Tidal Stud. ${w.year};${w.volume}(2):${w.pages}.`,
  (w) => `${by(w, (n) => `A. ${n}`)}, “${w.title},” Tidal Stud., vol. ${w.volume}, p. ${w.pages}, ${w.year}.`,
  (w) => `${by(w, (n) => `A. ${n}`)}, Tidal Stud. ${w.volume}, ${w.pages} (${w.year}).`,
];
const cited = times(PAPERS, () => times(REFERENCES, () => random(random(5) === 0 ? PAPERS : works.length)));
const lists = cited.map((list, index) => list.map((work) => STYLES[index % STYLES.length](works[work])));

async function timed(label, work) {
  const [started, used] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(used);
  console.log(
    `${label}: ${Math.round(performance.now() - started)} ms (${Math.round((user + system) / 1000)} ms of CPU)`,
  );
  return result;
}
const megabytes = (value) => `${(JSON.stringify(value).length / 1e6).toFixed(1)} MB`;

const packed = await timed("Fingerprinting", () => lists.map(core.packReferences));
console.log(`Fingerprints: ${megabytes(packed)}, for ${megabytes(lists)} of references`);
const sources = packed.map((prints, index) => {
  return { key: `w${index}`, work: works[index], record: { otherIds: [] }, isTrashed: false, page: { cited: prints } };
});
const matchAll = (library) => {
  const matcher = new core.ReferenceMatcher(library);
  return { matcher, matches: library.map(({ page }) => matcher.matchesOf(page)) };
};
await timed("Matching, first time", () => matchAll(sources.slice(1)));
await timed("Matching, one paper added", () => matchAll(sources));
const { matcher, matches } = await timed("Matching, no work changed", () => matchAll(sources));
const wanted = cited.flat().map((work) => (work < PAPERS ? `w${work}` : null));
const found = matches.flat();
const count = (test) => found.filter(test).length;
console.log(
  `Links: ${count((key) => key !== null)}, wrong: ${count((key, at) => key !== null && key !== wanted[at])},`,
  `missed: ${count((key, at) => key === null && wanted[at] !== null)}`,
);
const wiki = { referenceMatches: ({ page }) => matcher.matchesOf(page) };
const missing = await timed("Grouping", () => core.findMissing(wiki, sources, core.unwatched));
console.log(
  `Groups: ${missing.length}, for ${new Set(cited.flat().filter((work) => work >= PAPERS)).size} missing works`,
);
