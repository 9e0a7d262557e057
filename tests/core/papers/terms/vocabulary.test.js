import { regenerateIndexes } from "../../../../src/core/compile/regenerate";
import { rebind } from "../../../../src/core/workspace/setup/bindings";
import { changeTerm, mergeTerms, removeTerm } from "../../../../src/core/papers/terms/restructure";
import { decide, findProposals } from "../../../../src/core/papers/terms/review";
import { addTag } from "../../../../src/core/papers/terms/tags";
import { MOOR, VALE, clip, newWiki, reusable, stockedWiki } from "../../../support/wiki";

const BY_HAND = `My terms.

\`\`\`yaml
# one: agreed with Al
vocabulary:
    methods:   # two
        acoustics: {canonical: Acoustics}   # three
        # four
        sonar:
            canonical: 'Sonar'   # five
            aliases:
            - echo sounding # six
            parent: acoustics
            source: Al's thesis
        multibeam:
            canonical: Multibeam
            parent: sonar
    systems:
        estuary: {canonical: Estuary}
    entities:
        silt:
            canonical: Silt
# seven
\`\`\`

More of mine.
`;

const handWrittenWiki = reusable(async () => {
  const scratch = await stockedWiki();
  scratch.write("vocabulary.md", BY_HAND);
  await scratch.run(regenerateIndexes);
  scratch.edit("methods/sonar.md", (text) =>
    text.replace("type:", "shelf: C2\ntype:").replace("# Sonar\n", "# Sonar\n\nBetter than [[./acoustics]] alone.\n"),
  );
  scratch.edit(MOOR.page, (text) => text.replace("type:", "shelf: B9\ntype:"));
  scratch.write("notes/a.md", "See [[sonar|this]] and [[methods/sonar#Sonar]].");
  return scratch;
});

async function handWritten(save = (text) => text) {
  const scratch = await handWrittenWiki();
  scratch.edit("vocabulary.md", save);
  return scratch;
}

const termsIn = async (scratch) =>
  Object.fromEntries((await scratch.load()).vocabulary.terms.map((term) => [`${term.axis}/${term.slug}`, term]));

const CHANGES = {
  approving: decide([{ kind: "approve", term: { axis: "observables", canonical: "Flux" } }]),
  "adding an alias": decide([{ kind: "alias", axis: "methods", slug: "sonar", names: ["SONAR array"] }]),
  rejecting: decide([{ kind: "reject", names: ["mud"] }]),
  renaming: changeTerm("methods", "sonar", { slug: "echo", canonical: "Echo" }),
  "re-parenting": changeTerm("methods", "sonar", { parent: null }),
  "moving to another axis": changeTerm("methods", "sonar", { axis: "entities" }),
  merging: mergeTerms("methods", "sonar", "methods", "acoustics"),
  "merging into a child": mergeTerms("methods", "sonar", "methods", "multibeam"),
  "merging across axes": mergeTerms("methods", "sonar", "systems", "estuary"),
  removing: removeTerm("methods", "sonar"),
};

test.each(Object.keys(CHANGES))("F11 %s keeps the user's comments, keys, prose and links", async (name) => {
  const scratch = await handWritten((text) => `\ufeff${text.replaceAll("\n", "\r\n")}`);
  await scratch.run(CHANGES[name]);
  const vocabulary = scratch.read("vocabulary.md");
  expect(vocabulary.match(/# \w+/g).sort()).toEqual(BY_HAND.match(/# \w+/g).sort());
  expect(vocabulary).toMatch(/^\ufeffMy terms\.\r\n(.*\r\n)+```\r\n\r\nMore of mine\.\r\n$/);
  expect(vocabulary.includes("source: Al's thesis")).toBe(name !== "removing");
  const everything = Object.values(scratch.snapshot()).join("");
  for (const mine of ["shelf: C2", "shelf: B9", "Better than [["]) expect(everything).toContain(mine);
  expect([await scratch.deadLinks(), (await scratch.load()).vocabulary.problems]).toEqual([[], []]);
  expect(await scratch.run(regenerateIndexes)).toMatchObject({ entry: null, held: [] });
});

test("renaming a term renames its page, tags and children's parent, and keeps the old name as an alias", async () => {
  const scratch = await handWritten();
  await scratch.run(CHANGES.renaming);
  expect(await termsIn(scratch)).toMatchObject({
    "methods/echo": { aliases: ["echo sounding", "Sonar"], parent: "acoustics" },
    "methods/multibeam": { parent: "echo" },
  });
  expect(scratch.read(MOOR.page)).toContain("methods: [echo]");
  expect([scratch.read("methods/echo.md").includes("\n# Echo\n"), scratch.has("methods/sonar.md")]).toEqual([
    true,
    false,
  ]);
  expect(scratch.read("notes/a.md")).toBe("See [[echo|this]] and [[../methods/echo#Sonar]].");
});

test("moving a term to another axis moves its tags, and leaves its children to their grandparent", async () => {
  const scratch = await handWritten();
  await scratch.run(CHANGES["moving to another axis"]);
  expect(await termsIn(scratch)).toMatchObject({
    "entities/sonar": { parent: null },
    "methods/multibeam": { parent: "acoustics" },
  });
  expect(scratch.read(MOOR.page).split("\n---")[0]).not.toContain("methods:");
  expect(scratch.read(MOOR.page)).toContain("entities: [sonar]");
});

test("a merge hands over names, papers, children, links, and the title and aliases that the user gave the page", async () => {
  const scratch = await handWritten();
  scratch.edit("methods/sonar.md", (text) =>
    text.replace("# Sonar", "# My sonar notes").replace("[Sonar", "[pinging, Sonar"),
  );
  await scratch.run(CHANGES.merging);
  expect(await termsIn(scratch)).toMatchObject({
    "methods/acoustics": { aliases: ["Sonar", "echo sounding"] },
    "methods/multibeam": { parent: "acoustics" },
  });
  expect(await scratch.tags(MOOR.key)).toEqual(["acoustics", "estuary"]);
  expect(scratch.read("methods/acoustics.md")).toMatch(
    /aliases: .*pinging[^]*## From Sonar\n\n# My sonar notes\n\nBetter than/,
  );
  expect(scratch.read("notes/a.md")).toContain("[[acoustics|this]]");
});

test("a removed term's page is trashed, unless the user wrote in it", async () => {
  const scratch = await handWritten();
  scratch.edit("methods/acoustics.md", (text) => text.replace("# Acoustics", "# Sound, to read first"));
  for (const slug of ["sonar", "multibeam", "acoustics"]) await scratch.run(removeTerm("methods", slug));
  expect([scratch.has("methods/multibeam.md"), await scratch.tags(MOOR.key)]).toEqual([false, ["estuary"]]);
  expect(scratch.has("methods/acoustics.md")).toBe(true);
  expect(scratch.read("methods/sonar.md")).toMatch(/Better than[^]*## Status: orphaned/);
});

test.each([
  ["a slug in use", decide([{ kind: "approve", term: { axis: "methods", slug: "SONAR", canonical: "X" } }])],
  ["a name in use", changeTerm("methods", "multibeam", { canonical: "echo sounding" })],
  ["a slug that is a path", changeTerm("methods", "sonar", { slug: "../x" })],
  ["the reserved slug", changeTerm("methods", "sonar", { slug: "uncategorized" })],
  ["an unknown parent", changeTerm("methods", "sonar", { parent: "none" })],
  ["a loop of parents", changeTerm("methods", "acoustics", { parent: "multibeam" })],
  ["a merge into itself", mergeTerms("methods", "sonar", "methods", "echo sounding")],
])("%s is refused", async (_, operation) => {
  await expect((await handWritten()).open.plan(operation)).rejects.toThrow(/already|cannot|reserved|is not a term/);
});

test("a merge that would give two terms of an axis one name is refused", async () => {
  const scratch = await handWritten();
  await scratch.approve({ axis: "systems", canonical: "echo sounding" });
  await expect(scratch.run(CHANGES["merging across axes"])).rejects.toThrow("already names");
});

test.each(["constructor", "__proto__", "toString", "null", "007"])("a term can have the slug %s", async (slug) => {
  const scratch = await stockedWiki();
  await expect(scratch.run(addTag(VALE.key, "methods", slug))).rejects.toThrow("not a term");
  await scratch.approve({ slug, canonical: "Flux" });
  await scratch.run(changeTerm("methods", "sonar", { parent: slug }));
  scratch.restart();
  expect(await scratch.tags(VALE.key)).toContain(slug);
  expect(scratch.read(`methods/${slug}.md`)).toContain("## Papers (2)");
  await scratch.run(mergeTerms("methods", slug, "systems", "estuary"));
  expect([await scratch.deadLinks(), (await scratch.load()).vocabulary.problems]).toEqual([[], []]);
});

test("F30 a term named like a Windows device gets a page that Windows can hold", async () => {
  const scratch = await newWiki();
  await scratch.approve({ canonical: "AUX." }, { canonical: " con " }, { canonical: "Moor et al." });
  expect(["aux_", "con_", "moor-et-al"].map((name) => scratch.has(`methods/${name}.md`))).toEqual([true, true, true]);
});

test("a name written straight after its slug is kept when the entry is edited", async () => {
  const scratch = await handWritten((text) => text.replace("{canonical: Estuary}", "River mouth"));
  await scratch.run(decide([{ kind: "alias", axis: "systems", slug: "estuary", names: ["firth"] }]));
  expect((await termsIn(scratch))["systems/estuary"]).toMatchObject({ canonical: "River mouth", aliases: ["firth"] });
});

test("while the vocabulary is broken nothing is untagged or orphaned, and changes to it are refused by line", async () => {
  const scratch = await handWritten();
  scratch.edit("vocabulary.md", (text) => text.replace("canonical: Silt", "canonical: Silt: fine"));
  expect(await scratch.run(regenerateIndexes)).toMatchObject({ entry: null, held: ["vocabulary.md"] });
  await expect(scratch.run(CHANGES.approving)).rejects.toThrow("vocabulary.md, line 22");
});

test("included terms tag papers, are changed only in their own file, and survive moving the vocabulary", async () => {
  const scratch = await handWritten((text) =>
    text.replace("vocabulary:\n", "vocabulary:\n    include: ../shared.yml\n"),
  );
  const shared = "include: shared.yml\nvocabulary:\n  observables:\n    flux: {canonical: Flux}\n  other: {}\n";
  scratch.write("../shared.yml", shared);
  await scratch.run(rebind("vocabulary", "meta/terms.md", true));
  expect(await scratch.tags(VALE.key)).toContain("flux");
  expect((await scratch.load()).vocabulary.problems).toEqual([]);
  await expect(scratch.run(removeTerm("observables", "flux"))).rejects.toThrow("included file ../shared.yml");
});

test("a proposal that is approved tags the papers already there, and no decided one is proposed again", async () => {
  const scratch = await newWiki();
  const keywords = ["bed shear stress", "floc size", "wave dissipation"];
  await scratch.ingest(
    ...["Mud", "Sand", "Clay"].map((title) => clip({ title, keywords, abstract: `${title} was sampled.` })),
  );
  const proposed = async () =>
    (await findProposals(await scratch.open.scratch())).map(({ canonical }) => canonical.toLowerCase());
  expect(await proposed()).toEqual(expect.arrayContaining(keywords));
  await scratch.approve({ canonical: keywords[0] });
  await scratch.run(
    decide([
      { kind: "alias", axis: "methods", slug: "bed-shear-stress", names: [keywords[1]] },
      { kind: "reject", names: [keywords[2]] },
    ]),
  );
  expect((await proposed()).filter((name) => keywords.includes(name))).toEqual([]);
  expect(scratch.read("methods/bed-shear-stress.md")).toContain("## Papers (3)");
});

test("a vocabulary with carriage returns alone is read, and an edit of it is refused for that reason", async () => {
  const scratch = await handWritten((text) => text.replaceAll("\n", "\r"));
  expect(await scratch.tags(MOOR.key)).toEqual(["sonar", "estuary"]);
  await expect(scratch.run(CHANGES.approving)).rejects.toThrow("carriage return alone");
});
