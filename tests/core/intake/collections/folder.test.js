import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { checkWiki } from "../../../../src/core/upkeep/lint/check";
import { MOOR } from "../../../support/wiki";
import { collectingWiki, reasons, statuses } from "./support";

const BIP = `<pre>
  BIP: 7
  Title: Deterministic dredging
  Author: Ida Vale <ida@silt.example>
          Björn ter Moor <b@silt.example>
  Created: 2012-02-11
</pre>

==Abstract==

This proposal describes how a '''channel''' is dredged to a known depth.

==Comments==

Nobody has objected to the depth so far.
`;
const PEP =
  "PEP: 8\nTitle: Style for silt\nAuthor: Ann Lee <a@silt.example>,\n        Bo Kim\nCreated: 05-Jul-2001\n\nRules\n=====\n\nUse ``four`` sieves.\n";
const REPO = { adapter: "folder", location: "../repo" };

async function withRepository() {
  const wiki = await collectingWiki();
  const files = { "bip-0007.mediawiki": BIP, "peps/pep-0008.rst": PEP, "moor.md": MOOR.clip, "run.py": "print()" };
  for (const [path, text] of Object.entries(files)) wiki.write(`../repo/${path}`, text);
  const settings = [
    "user.name=Ida",
    "user.email=ida@silt.example",
    "commit.gpgsign=false",
    "core.autocrlf=false",
  ].flatMap((each) => ["-c", each]);
  const git = (...argv) =>
    execFileSync("git", [...settings, ...argv], { cwd: join(wiki.base, "repo"), stdio: "pipe" })
      .toString()
      .trim();
  git("init");
  git("add", ".");
  git("commit", "-m", "Start");
  return { wiki, git };
}

test("a checkout gives sources with their headers, blob ids and commit", async () => {
  const { wiki, git } = await withRepository();
  git("remote", "add", "origin", "https://ida:hunter2@silt.example/bips.git");
  const account = await wiki.bring(REPO);
  expect(statuses(account)).toEqual([
    "new Deterministic dredging",
    "new Sand waves under a rising sea",
    "new Style for silt",
  ]);
  expect(reasons(account)).toEqual(["1 It is not a document of a kind that can be read."]);
  for (const { id, revision } of account.items) expect(revision).toBe(git("rev-parse", `HEAD:${id}`));
  expect(wiki.read("collections/repo.md")).toContain(`${git("rev-parse", "HEAD")} of https://silt.example/bips.git`);
  expect(await wiki.work("vale2012deterministic")).toMatchObject({
    authors: [{ family: "Vale" }, { family: "ter Moor" }],
    venue: "BIP",
    issue: "7",
  });
  expect(await wiki.work("lee2001style")).toMatchObject({
    authors: [{ family: "Lee" }, { family: "Kim" }],
    date: "2001-07-05",
  });
  expect(await wiki.verdict("vale2012deterministic", "Nobody has objected to the depth")).toBe("found");
  expect(await wiki.verdict("vale2012deterministic", "Everybody has objected to the width")).toBe("not-found");
  expect(await wiki.deadLinks()).toEqual([]);
});

test("a second run writes nothing, a change is a further copy, and undo takes it back", async () => {
  const { wiki, git } = await withRepository();
  await wiki.bring(REPO);
  const before = wiki.snapshot();
  git("commit", "--allow-empty", "-m", "Nothing");
  wiki.host.clock.today = () => "2032-01-01";
  expect(await wiki.bring(REPO)).toMatchObject({ items: [], unchanged: 3 });
  expect(wiki.snapshot()).toEqual(before);
  wiki.write("../repo/bip-0007.mediawiki", BIP.replace("known depth", "greater depth"));
  expect(statuses(await wiki.bring(REPO))).toEqual(["changed Deterministic dredging"]);
  expect(wiki.read("raw/vale2012deterministic/original.txt")).toContain(BIP);
  expect(wiki.read("raw/vale2012deterministic/vale2012deterministic.r2.clip.md")).toContain("greater depth");
  await wiki.open.undo();
  expect(wiki.snapshot()).toEqual(before);
});

test("finds the commit through packed refs, a worktree, a detached head and from a subfolder", async () => {
  const { wiki, git } = await withRepository();
  git("worktree", "add", "../tree", "-b", "side");
  git("worktree", "add", "--detach", "../loose");
  git("pack-refs", "--all");
  for (const location of ["../repo", "../tree", "../loose", "../repo/peps"])
    expect((await wiki.bring({ ...REPO, location, limit: 1 })).provenance).toEqual([
      `Checked out at commit ${git("rev-parse", "HEAD")}.`,
    ]);
});

test("filters and the limit bound it, and the manifest remembers them", async () => {
  const { wiki } = await withRepository();
  const first = await wiki.bring({ ...REPO, include: ["bip-*", "peps"], limit: 1 });
  expect([statuses(first), first.stoppedAt]).toEqual([["new Deterministic dredging"], 1]);
  wiki.move("collections/repo.md", "Proposals.md");
  expect(await wiki.bring({ ...REPO, limit: 5 })).toMatchObject({
    manifest: "Proposals.md",
    items: [{ id: "peps/pep-0008.rst" }],
  });
});

test("two files of one title stay two sources, and the wiki is no collection of itself", async () => {
  const wiki = await collectingWiki();
  for (const name of ["a", "b"]) wiki.write(`../repo/${name}.md`, MOOR.clip);
  expect((await wiki.bring(REPO)).items.map(({ key }) => key)).toEqual([MOOR.key, `${MOOR.key}2`]);
  await expect(wiki.bring({ ...REPO, location: ".." })).rejects.toThrow("holds the wiki");
});

const ids = ({ items }) => items.map(({ id }) => id);

test.each(["2", "4"])("only tracked files are taken, with an index of version %s", async (version) => {
  const { wiki, git } = await withRepository();
  wiki.write("../repo/.gitignore", "build/\n");
  for (const name of ["build/out", "build/kept", "peps/draft", "peps/planned", "peps/é", "loose/note"])
    wiki.write(`../repo/${name}.md`, `# ${name}\n\nIce scours the flats.\n`);
  git("add", "--force", "build/kept.md", "peps/é.md");
  git("add", "--intent-to-add", "peps/planned.md");
  git("update-index", "--index-version", version);
  const inPeps = ["pep-0008.rst", "planned.md", "é.md"];
  const account = await wiki.bring(REPO);
  expect(ids(account)).toEqual(["bip-0007.mediawiki", "build/kept.md", "moor.md", ...inPeps.map((id) => `peps/${id}`)]);
  expect(reasons(account)).toContain("3 Git does not track it. To bring it in, add it with git add.");
  expect(ids(await wiki.bring({ ...REPO, location: "../repo/peps" }))).toEqual(inPeps);
  expect(await wiki.bring({ ...REPO, location: "../repo/loose" })).toMatchObject({
    items: [{ id: "note.md" }],
    provenance: [],
  });
});

test("a checkout whose index is split or cut short is taken whole", async () => {
  const { wiki, git } = await withRepository();
  git("update-index", "--split-index");
  expect((await wiki.bring(REPO)).items).toHaveLength(3);
  wiki.write("../repo/.git/index", "DIRC\0\0\0\x02\0\0\0\x04cut");
  expect((await wiki.bring(REPO)).unchanged).toBe(3);
});

test("what many items lack is one suggestion for their collection", async () => {
  const wiki = await collectingWiki();
  for (const name of "abcdef") wiki.write(`../repo/${name}.md`, `# Sieve ${name}${name}\n\n- mesh ${name}\n`);
  wiki.write("../few/g.md", "# Dredge\n\n- bucket\n");
  await wiki.bring(REPO);
  await wiki.bring({ ...REPO, location: "../few" });
  const { findings } = await checkWiki(await wiki.open.scratch());
  for (const code of ["missing-fields", "missing-gist"])
    expect(findings.filter((each) => each.code === code)).toMatchObject([
      { severity: "warning", path: "sources/dredge.md" },
      { severity: "info", message: expect.stringContaining("6 items of the collection repo") },
    ]);
});

test("a manifest is audited only once notes on it link to a work", async () => {
  const { wiki } = await withRepository();
  await wiki.bring(REPO);
  const audited = async () => (await wiki.cli("audit", "--json")).json.pages.map(({ path }) => path);
  expect(await audited()).toEqual([]);
  wiki.edit("collections/repo.md", (text) => `${text}\nStart with [[lee2001style]].\n`);
  expect(await audited()).toEqual(["collections/repo.md"]);
});
