import { adopt } from "../../../../src/core/intake/adopt/adopt";
import { paperPdf } from "../../../support/pdf";
import { LAYOUTS, folderWith } from "./layouts";

const CARD = "library/cards/vale-2021.md";
const card = (key, fields, body = "") =>
  `---\nkey: ${key}\n${fields}\nauthors:\n- "Moor, B."\nyear: 2019\n---\n\n## Notes\n\n## Extracts\n${body}`;
const FILES = {
  ...LAYOUTS["library cards"].files,
  "library/kept/vale-2021/copy.pdf": paperPdf(),
  [CARD]: `${LAYOUTS["library cards"].files[CARD]}
**flux** — p. 1 — checked 2024-01-02
Quote: "Tidal transport
of fine silt"
Quote: Ida Vale
Restated: Silt moves.

**wrong** — p. 1 — checked 2024-01-02
Quote: Silt was never seen to move in any estuary.

**talk** — slide 4 — checked 2024-01-03, the talk
Quote: Mud is slow.
Unanchored: Said aloud.
`,
  "library/cards/moor-2019.md": card(
    "moor-2019",
    'state: excluded\nexcluded:\n  on: "2024-01-02"\n  reason: "Wrong coast"\nkind: book\ntitle: "Sand"\nverified:\n  on: "2024-01-02"\n  by: crossref',
  ),
  "library/cards/survey.md": card(
    "survey",
    'state: registered\nkind: report\ntitle: "Our survey"\nfile: reports/coast.md',
  ),
  "reports/coast.md": "# Our survey\n\nThe northern bank has moved.\n",
  "paper/draft.md": "Silt moves ref:vale-2021#flux, as ref:vale-2021#lost says.\n",
  "library.toml": `[cite]\nprefix = "ref:"\n[entries]\ndocuments = ["paper/draft.md", "gone/*.md"]\nheading = "## Sources"\n[internal]\ndirectories = ["reports/"]\n`,
  "library/watch.toml": `# Ours
[[watch]]
name = "silt"
kind = "citing"
card = "vale-2021"
since = 2024-01-01
seen = [
  "doi:10.5555/W2", # read
]

[[watch]]
name = "mud"
kind = "arxiv"
query = 'abs:"fine mud"'
since = "2024-02-01"
`,
  "library/candidates.toml": `[[candidate]]
ids = ["doi:10.5555/w2", "openalex:W2"]
title = "Silt in a tidal estuary"
authors = ["Ann Orr"]
date = "2024-03-01"
surfaced = "2024-04-01"
watch = "silt"
why = "cites vale-2021"
state = "proposed"

[[candidate]]
ids = ["arxiv:2403.00010"]
title = "Ferns"
date = 2024
state = "excluded"
reason = "Not mud"
`,
};

async function adopted(change = {}) {
  const scratch = folderWith({ ...FILES, ...change });
  const before = scratch.snapshot();
  const planned = await scratch.run(adopt);
  return { scratch, before, planned, json: async (...argv) => (await scratch.cli(...argv, "--json")).json };
}

const asSavedOnWindows = Object.fromEntries(
  [CARD, "library/watch.toml", "library/candidates.toml"].map((path) => [
    path,
    `\ufeff${FILES[path].replaceAll("\n", "\r\n")}`,
  ]),
);

test.each([{}, asSavedOnWindows])(
  "extracts, watches and candidates come along, and undo takes them back",
  async (change) => {
    const { scratch, before, json } = await adopted(change);
    expect((await json("extracts")).extracts).toMatchObject([
      { id: "flux", verdict: "found", restated: "Silt moves." },
      { id: "wrong", verdict: "not-found" },
      { id: "talk", edition: "the talk", unanchored: "Said aloud." },
    ]);
    expect((await json("watch", "list")).watches).toMatchObject([
      { name: "silt", target: "vale-2021", since: "2024-01-01", hasRun: true, seen: 1, fault: null },
      { name: "mud", target: 'abs:"fine mud"', hasRun: false, fault: null },
    ]);
    expect((await json("candidates")).candidates).toMatchObject([
      { id: "doi:10.5555/w2", authors: ["Orr"], year: 2024 },
    ]);
    expect((await json("candidates", "--set-aside")).candidates).toMatchObject([
      { year: 2024, setAside: { reason: "Not mud" } },
    ]);
    await scratch.open.undo();
    expect(scratch.snapshot()).toEqual(before);
  },
);

test("the bindings and the cards' standing hold", async () => {
  const { json, scratch } = await adopted();
  expect((await scratch.load()).settings).toMatchObject({
    referencesHeading: "Sources",
    internalFolders: ["reports"],
    manuscripts: ["paper/draft.md"],
  });
  const errors = (await json("check")).findings.filter(({ severity }) => severity === "error");
  expect(errors).toMatchObject([{ code: "unknown-extract", message: expect.stringContaining("lost") }]);
  expect(await json("show", "moor-2019")).toMatchObject({
    setAside: { reason: "Wrong coast" },
    verified: { by: "crossref" },
  });
  expect((await json("quote", "survey", "The northern bank has moved")).verdict).toBe("found");
});

const SENTENCE = "Flux fell by 1.5% per kilometre.";
const COPIES = {
  tex: `\\documentclass{article}\n\\newcommand{\\flux}{Flux}\n\\begin{document}\n\\section{Results}\n\\flux{} fell by 1.5\\% per \\emph{kilometre}.\n\\end{document}\n`,
  html: `<!doctype html><html><body><h2>Results</h2><p>Flux fell by 1.5&#37; per <i>kilometre</i>.</p></body></html>`,
  txt: SENTENCE,
};
const cardWithCopy = (path, more = "") =>
  card(
    "moor-2019",
    `state: registered\nkind: dataset\ntitle: "Sand"\nmetadata:\n  from: crossref\n  typed: "title, kind"\ncopy:\n  path: ${path}\n  fetched: "2024-01-01"\n  version: v2\n  from: "https://example.org/sand"${more}`,
    `\n**right** — §1 — checked 2024-01-02\nQuote: ${SENTENCE}\n\n**wrong** — §1 — checked 2024-01-02\nQuote: Flux rose by 15% per kilometre.\n`,
  );

test.each(Object.keys(COPIES))("a .%s copy stays where it is, and its card's extracts are checked", async (type) => {
  const path = `library/store/moor-2019/copy.${type}`;
  const { scratch, json } = await adopted({ "library/cards/moor-2019.md": cardWithCopy(path), [path]: COPIES[type] });
  const wiki = await scratch.load();
  const source = wiki.source("moor-2019");
  expect(wiki.copiesOf(source)).toMatchObject([
    { path, version: "v2", from: "https://example.org/sand", added: "2024-01-01" },
  ]);
  expect([source.record.typed, source.work.entryType]).toEqual([["title"], "dataset"]);
  expect((await json("extracts", "moor-2019")).extracts.map(({ verdict }) => verdict)).toEqual(["found", "not-found"]);
  const codes = async () => (await json("lint")).findings.map(({ code }) => code);
  expect(await codes()).not.toContain("altered-copy");
  scratch.edit(path, (text) => text.replace("1.5", "15"));
  expect(await codes()).toContain("altered-copy");
});

test("a card whose copy is absent does not take another's", async () => {
  const { json } = await adopted({ "library/cards/moor-2019.md": cardWithCopy("library/store/moor-2019/copy.pdf") });
  expect((await json("show", "vale-2021")).copies).toEqual(["library/kept/vale-2021/copy.pdf"]);
  expect((await json("quote", "moor-2019", SENTENCE)).verdict).toBe("unverifiable");
});

test("a copy that this device lacks is recorded, and can be fetched again", async () => {
  const path = "library/store/moor-2019/copy.pdf";
  const { json } = await adopted({
    "library/cards/moor-2019.md": cardWithCopy(path, `\n  sha256: ${"ab".repeat(32)}`),
  });
  expect((await json("show", "moor-2019")).copies).toEqual([path]);
  const { findings, coverage } = await json("lint");
  expect(findings.filter(({ code, path }) => code.includes("copy") || path.includes("moor"))).toEqual([]);
  expect(coverage).toContain("Not on this device, and so not checked: 1 kept copy.");
  expect((await json("fetch", "--missing", "--dry-run")).results).toMatchObject([{ status: "planned", path }]);
});

test("patterns bind the documents, and the scanned files that cite", async () => {
  const { scratch, json } = await adopted({
    "library.toml": `[cite]\nscan = ["**/*.md", "code"]\n[entries]\ndocuments = ["paper/*.md"]\n`,
    "notes/2024/june.md": "See lib:vale-2021.\n",
    "notes/shopping.md": "Waders, and zlib:1.\n",
    "code/fit.py": "# lib:vale-2021\n",
    [CARD]: FILES[CARD].replace("Flocs sink.", "Unlike lib:moor-2019."),
  });
  expect((await scratch.load()).settings.manuscripts).toEqual(["paper/draft.md", "notes/2024/june.md"]);
  expect((await json("show", "vale-2021")).citedIn).toEqual([{ file: "notes/2024/june.md", count: 1 }]);
});

test("a card's notes cite only the works and extracts that are there", async () => {
  const notes =
    "See ref:moor-2019, ref:vale-2021#flux, `ref:code` and doi:10.\nNot ref:nobody-1999.\nref:vale-2021#gone";
  const { json } = await adopted({ [CARD]: FILES[CARD].replace("Flocs sink.", notes) });
  const dead = (await json("lint")).findings.filter(({ code }) => code === "dead-card-citation");
  expect(dead.map(({ message }) => message.split(".")[0])).toEqual([
    "No work has the key nobody-1999",
    "vale-2021 has no extract gone",
  ]);
  expect(dead[1].line).toBe(dead[0].line + 1);
});

test("a watch that was removed stays away, and a broken file costs a warning", async () => {
  const { scratch, json } = await adopted();
  await json("watch", "remove", "mud");
  scratch.write("library/cards/moor-2019b.md", card("moor-2019b", 'state: registered\ntitle: "Gravel"'));
  await scratch.run(adopt);
  expect((await json("watch", "list")).watches).toHaveLength(1);
  const broken = folderWith({ ...FILES, "library/watch.toml": "[[watch]\n" });
  const { status, out, error } = await broken.cli("adopt", broken.root, "--yes");
  expect([status, out + error]).toEqual([0, expect.stringContaining("library/watch.toml is left out")]);
});

test("an excluded card stays so when it is graded, until it is brought back", async () => {
  const path = "library/cards/moor-2019.md";
  const { json } = await adopted({ [path]: FILES[path].replace("kind:", "read:\n  grade: unread\nkind:") });
  await json("grade", "skimmed", "moor-2019");
  expect(await json("show", "moor-2019")).toMatchObject({ read: "skimmed", setAside: { reason: "Wrong coast" } });
  await json("bring-back", "moor-2019");
  expect((await json("show", "moor-2019")).setAside).toBeNull();
  expect((await json("lint")).findings.map(({ code }) => code)).not.toContain("unexplained-set-aside");
});

test("an LLM wiki's manifests and records are read where they lie", async () => {
  const scratch = folderWith({
    ...LAYOUTS["an LLM wiki"].files,
    "datasets/gauges/MANIFEST.md": "---\ntitle: Gauges\ndataset_id: gauges\nlocations: [/data/gauges.csv]\n---\n",
    "inventory/items/trap.md": "---\ntitle: Trap\nkind: item\nstatus: active\n---\n",
  });
  await scratch.run(adopt);
  for (const tool of ["datasets", "inventory"]) await scratch.cli("tools", tool, "on");
  expect((await scratch.cli("dataset", "list", "--json")).json.datasets).toMatchObject([{ title: "Gauges" }]);
  expect((await scratch.cli("inventory", "list", "--json")).json.records).toMatchObject([{ title: "Trap" }]);
});

test("the project's own documents are not taken for papers, even in a folder called paper", async () => {
  const article = "---\ntitle: Silt in our estuary\nauthors: [Ann Orr]\nyear: 2024\njournal: Estuaries\n---\nMud.\n";
  const { scratch } = await adopted({ "paper/article.md": article, "paper/methods.md": "We dug ref:vale-2021.\n" });
  expect((await scratch.load()).everySource.map(({ key }) => key)).toEqual(["moor-2019", "survey", "vale-2021"]);
  expect([scratch.read("paper/article.md"), scratch.read("paper/draft.md")]).toEqual([
    article,
    FILES["paper/draft.md"],
  ]);
});
