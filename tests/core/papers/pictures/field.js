import { paper } from "../library/shelf";

const VOCABULARY = `# Vocabulary

\`\`\`yaml
vocabulary:
  methods:
    sensing: { canonical: remote sensing }
    lidar: { canonical: lidar, parent: sensing }
    coring: { canonical: coring }
  systems:
    marsh: { canonical: marsh }
    fjord: { canonical: fjord }
\`\`\`
`;
const MARSH = { methods: ["lidar"], systems: ["marsh"] };
const FJORD = { methods: ["coring"], systems: ["fjord"] };

/** Ash ← Birch ← Cedar ← Dale is the main line. Elm is a side branch, and Fir and Gum cite each other. */
const PAPERS = {
  ash: { year: 1990, ...FJORD, read: "full" },
  birch: { year: 1995, cites: ["ash"], ...FJORD, read: "skimmed" },
  cedar: { year: 2001, cites: ["birch", "ash"], ...FJORD },
  dale: { year: 2010, cites: ["cedar"], ...MARSH, methods: ["lidar", "sensing"] },
  elm: { year: 2010, cites: ["ash"], ...MARSH, title: "<img src=x> [[Elm]] #tag" },
  fir: { year: 2012, cites: ["gum"], ...MARSH },
  gum: { year: 2012, cites: ["fir"], ...MARSH },
  holly: { year: 2000, ...FJORD },
  ivy: { cites: ["ash"] },
  juniper: { year: 2011, cites: ["ash"], trashed: "2030-01-01", methods: ["coring"], systems: ["marsh"] },
};

export const FIELD = {
  "wiki.md": "---\nlitwiki_format: 1\naxes: [methods, systems, entities]\n---\n",
  "vocabulary.md": VOCABULARY,
  ...Object.fromEntries(
    Object.entries(PAPERS).map(([key, given]) => {
      const name = key[0].toUpperCase() + key.slice(1);
      return [`sources/${key}.md`, paper(key, { title: `On ${key}`, authors: [`${name}, A.`], ...given })];
    }),
  ),
};
