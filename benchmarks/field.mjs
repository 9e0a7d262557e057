// A seeded field of research whose papers cite one another, for the pictures.
import { LEXICON, capital, many, next, words } from "./invented.mjs";

const METHODS = [
  "field survey",
  "remote sensing",
  "lidar",
  "satellite imagery",
  "numerical model",
  "flume experiment",
  "sediment coring",
  "acoustic profiling",
  "machine learning",
  "isotope tracing",
];
const SYSTEMS = [
  "estuary",
  "salt marsh",
  "mangrove",
  "tidal flat",
  "river delta",
  "fjord",
  "lagoon",
  "continental shelf",
];
const PARENTS = { lidar: "remote sensing", "satellite imagery": "remote sensing" };
const GRADES = ["full", "parts", "skimmed", "skimmed", "unread", "unread", "unread", "ungraded"];
const slug = (name) => name.replaceAll(" ", "-");

function vocabulary() {
  const entry = (name) =>
    `    ${slug(name)}:\n      canonical: ${name}\n${PARENTS[name] ? `      parent: ${slug(PARENTS[name])}\n` : ""}`;
  return `# Vocabulary\n\n\`\`\`yaml\nvocabulary:\n  methods:\n${METHODS.map(entry).join("")}  systems:\n${SYSTEMS.map(entry).join("")}\`\`\`\n`;
}

/** Path to text. Papers fall into three schools, and cite their own school's well-cited papers most. */
export function fieldFiles(size) {
  const files = { "wiki.md": "---\nlitwiki_format: 1\naxes: [methods, systems]\n---\n", "vocabulary.md": vocabulary() };
  const urns = many(3, () => []);
  for (let index = 0; index < size; index++) {
    const [school, age] = [next(3), Math.sqrt(index / size)];
    const cites = many(2 + next(6), () => {
      const urn = urns[next(25) === 0 ? next(3) : school];
      return urn[next(2) ? next(urn.length || 1) : urn.length - 1 - next(Math.ceil(urn.length / 4) || 1)];
    }).filter(Boolean);
    const [key, method] = [`paper${index}`, next(3 + Math.round(age * 7))];
    urns[school].push(...cites.filter((cited) => urns[school].includes(cited)).slice(0, 2), key, key);
    const system = (school * 3 + next(4)) % SYSTEMS.length;
    const properties = {
      citekey: key,
      title: capital(words(9)),
      authors: many(1 + 2 * next(2), () => `${capital(LEXICON[next(8000)])}, A.`),
      year: 1985 + Math.floor(age * 40),
      methods: [slug(METHODS[(method * 3 + system) % 7 === 0 ? 0 : method])],
      systems: [slug(SYSTEMS[system])],
      read: GRADES[next(GRADES.length)],
      cites,
    };
    const lines = Object.entries(properties).map(([name, value]) => `${name}: ${JSON.stringify(value)}\n`);
    files[`sources/${key}.md`] = `---\n${lines.join("")}---\n`;
  }
  return files;
}
