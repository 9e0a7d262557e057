import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { MOOR } from "../../support/wiki";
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
