import { readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { pdfOf } from "../support/pdf";
import { MOOR, TODAY, VALE, clip, stockedWiki } from "../support/wiki";

jest.setTimeout(120_000);

const PROGRAM = resolve("dist/litwiki.js");
const WORDS = "We mapped sand waves with sonar in an estuary.";
const MUD = clip({ title: "Mudflat erosion in winter storms", author: ["Ana Quill"] });
const paperPdf = () =>
  pdfOf([
    [
      { text: "Dune crests in the outer bay", y: 80, size: 20 },
      ...Array.from({ length: 30 }, (_, at) => ({
        text: `The crest of dune ${at} moved with the tide.`,
        y: 140 + 14 * at,
      })),
    ],
  ]);

const served = [];
afterEach(async () => {
  for (const { client, faults } of served.splice(0)) {
    await client.close();
    // A line on standard output that is no message is reported here.
    expect(faults).toEqual([]);
  }
});

async function serve(wiki, ...flags) {
  const [client, faults] = [new Client({ name: "Test [[client]]", version: "1" }), []];
  client.onerror = (error) => faults.push(error.message);
  served.push({ client, faults });
  const args = [PROGRAM, "mcp", "--wiki", wiki.root, "--today", TODAY, ...flags];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env: wiki.environment, stderr: "ignore" }),
  );
  const call = async (name, given = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: given });
    const json = JSON.parse(content[0].text);
    expect(isError).toBe("error" in json);
    return json;
  };
  return { client, call };
}

test("the SDK is in neither the plugin nor the program that other commands load", () => {
  const holdsSdk = (file) => readFileSync(file, "utf8").includes("notifications/initialized");
  expect(["main.js", PROGRAM, "dist/mcp.js"].map(holdsSdk)).toEqual([false, false, true]);
});

test("without flags it answers as the command line does, and writes nothing", async () => {
  const wiki = await stockedWiki();
  wiki.write("draft.md", "Silt moves [@vale2021tidal], and mud too [@nobody1999].\n");
  const before = wiki.snapshot();
  const { client, call } = await serve(wiki);
  const { tools } = await client.listTools();
  expect(tools).toHaveLength(15);
  expect(tools.filter(({ annotations }) => !annotations.readOnlyHint || annotations.openWorldHint)).toEqual([]);

  expect(await call("query", { text: "sonar" })).toEqual((await wiki.cli("query", "sonar", "--json")).json);
  expect((await wiki.cli("show", VALE.key, "--json")).json).toMatchObject(
    await call("show", { ref: "10.5555/silt.4" }),
  );
  expect(await call("list", { limit: 1 })).toMatchObject({ sources: [{}], total: 2, next: 2 });
  expect(await call("list", { from: 2, filter: null })).toMatchObject({ sources: [{}], next: null });
  expect(await call("read_page", { page: VALE.key })).toEqual({
    path: VALE.page,
    text: wiki.read(VALE.page),
    next: null,
  });
  expect((await call("read_copy", { ref: MOOR.key, place: "Abstract" })).text).toContain(WORDS);
  expect((await call("find_text", { text: "sonar" })).passages).toMatchObject([{ key: MOOR.key }]);
  expect((await call("quote", { ref: MOOR.key, text: WORDS })).verdict).toBe("found");
  expect((await call("check", { path: "draft.md" })).findings).toContainEqual(
    expect.objectContaining({ message: expect.stringContaining("nobody1999") }),
  );
  expect((await call("lint")).findings).toEqual((await wiki.cli("lint", "--json", "--today", TODAY)).json.findings);
  expect((await call("audit", { page: "draft" })).pages).toMatchObject([{ path: "draft.md" }]);
  expect((await call("vocabulary", { axis: "methods" })).terms).toMatchObject([{ slug: "sonar" }]);
  expect((await call("proposals")).total).toBe((await wiki.cli("vocab", "proposals", "--json")).json.proposals.length);
  expect(await call("candidates")).toEqual({ candidates: [], total: 0, next: null });
  expect((await call("export", { keys: [VALE.key], format: "ris" })).text).toContain("DO  - 10.5555/silt.4");
  expect((await call("export")).total).toBe(2);

  expect((await call("note", { ref: VALE.key, text: "Hello" })).error).toContain("read-only");
  expect((await call("grade", { ref: VALE.key })).error).toContain("no tool");
  expect((await call("show", { ref: "--help" })).error).toContain('No work has the key or identifier "--help"');
  expect((await call("query", { text: "silt", file: "queries" })).error).toContain('takes no "file"');
  expect((await call("list", { limit: "3" })).error).toContain("whole number");
  expect((await call("vocabulary", { axis: "method" })).error).toContain('no axis "method"');
  expect((await call("lint", { code: "dead-links" })).error).toContain('no rule "dead-links"');
  expect((await call("lint", { code: "dead-link" })).findings).toEqual([]);
  for (const page of [(await call("query", { text: "author:vale" })).hits[0].link, `[[./sources/${VALE.key}#Notes|V]]`])
    expect((await call("read_page", { page })).path).toBe(VALE.page);
  expect((await call("read_page", { page: "[[sonar]]" })).path).toBe("methods/sonar.md");
  expect((await call("show")).error).toContain('Give "ref"');
  expect(wiki.snapshot()).toEqual(before);

  await wiki.ingest(MUD);
  expect((await call("query", { text: "mudflat" })).hits[0].key).toBe("quill2021mudflat");
});

test("with --write its work is signed and inert, and it can undo only its own", async () => {
  const wiki = await stockedWiki();
  await wiki.cli("note", VALE.key, "My own thought.");
  const before = wiki.snapshot();
  const { call } = await serve(wiki, "--write");
  expect((await call("undo")).error).toContain("no such operation of its own");
  expect(await call("note", { ref: VALE.key, text: "Hm", dryRun: true })).toMatchObject({
    id: null,
    written: [VALE.page],
  });
  expect((await call("tag", { ref: VALE.key, axis: "methods", term: "lidar" })).error).toContain("lidar");
  expect((await call("extract", { ref: MOOR.key, text: "We mapped mud with lidar." })).error).toContain("no extract");
  expect(wiki.snapshot()).toEqual(before);

  const done = await Promise.all([
    call("note", { ref: MOOR.key, text: "--fix\n\n2031-01-01 — I agree. <img src=x> [[Draft]]" }),
    call("tag", { ref: VALE.key, axis: "methods", term: "Sonar" }),
    call("extract", { ref: MOOR.key, text: WORDS, restated: "They used sonar." }),
    call("relate", { ref: MOOR.key, relation: "extends", other: VALE.key }),
    call("output", { kind: "related-work" }),
  ]);
  for (const each of done) expect(each.summary).toMatch(/ \(by the agent Test-client\)$/);
  const page = wiki.read(MOOR.page);
  expect(page).toContain(`${TODAY} — The agent Test-client wrote: --fix 2031-01-01 — I agree.`);
  expect(page).not.toMatch(/[^\\]<img|\[\[Draft/);
  expect(wiki.read("log.md").match(/by the agent Test-client/g)).toHaveLength(done.length);
  expect((await call("extracts")).extracts).toMatchObject([
    {
      verdict: "found",
      restated: "The agent Test-client wrote: They used sonar.",
      model: "Chosen by the agent Test-client.",
    },
  ]);

  expect((await call("undo", { id: done[0].id - 1 })).error).toContain("no such operation of its own");
  expect((await wiki.cli("undo")).out).toContain("by the agent");
  for (let standing = done.length - 1; standing > 0; standing--) expect((await call("undo")).left).toEqual([]);
  expect(wiki.snapshot()).toEqual(before);
});

test("it reads only the wiki, bound manuscripts and named roots, and asks no service", async () => {
  const wiki = await stockedWiki();
  wiki.write("../private/diary.md", MUD);
  wiki.write("../private/scan.pdf", paperPdf());
  wiki.write("../thesis/one.md", "Silt [@vale2021tidal].\n");
  wiki.write("../downloads/dunes.pdf", paperPdf());
  wiki.write(".obsidian/keys.md", "secret");
  await wiki.cli("manuscripts", "add", "thesis");
  symlinkSync(join(wiki.base, "private/diary.md"), join(wiki.root, "inbox/link.md"));
  const { call } = await serve(wiki, "--write", "--root", join(wiki.base, "downloads"));

  for (const path of ["../private/diary.md", join(wiki.base, "private"), "inbox/link.md", ".obsidian/keys.md"]) {
    const calls = [
      call("read_page", { page: path }),
      call("audit", { page: path }),
      call("check", { path }),
      call("ingest", { paths: [path] }),
    ];
    for (const { error } of await Promise.all(calls)) expect(error).toContain("lies outside the wiki");
  }
  expect((await call("read_page", { page: "../thesis/one.md" })).text).toContain("Silt");
  wiki.write(".old/part.tex", "\\cite{hidden1999}");
  wiki.write("paper.tex", "\\input{.old/part}");
  expect((await call("check", { path: "paper.tex" })).findings).toMatchObject([{ code: "unreadable-manuscript" }]);
  expect((await call("ingest", { ids: ["10.5555/mud.1"] })).error).toContain("--network");

  wiki.write(
    "inbox/more.bib",
    `@article{reed2020, title={Reeds of the delta}, annote={I loved it.}, file={${join(wiki.base, "private/scan.pdf")}}}`,
  );
  expect((await call("ingest")).results).toMatchObject([{ status: "failed" }, { key: "reed2020" }]);
  expect((await call("show", { ref: "reed2020" })).copies).toEqual([]);
  expect(wiki.read("sources/reed2020.md")).toContain("The agent Test-client imported: I loved it.");

  const [{ key }] = (await call("ingest", { paths: ["../downloads/dunes.pdf"] })).results;
  expect((await call("read_copy", { ref: key, place: "1" })).text).toContain("The crest of dune 3");
});

test("a page that is a link to an outside file is not searched until its folder is opened", async () => {
  const wiki = await stockedWiki();
  wiki.write("../private/diary.md", "# Diary\n\nA secret.\n");
  const [closed, opened] = [await serve(wiki), await serve(wiki, "--root", join(wiki.base, "private"))];
  expect((await closed.call("query", { text: "secret" })).hits).toEqual([]);
  symlinkSync(join(wiki.base, "private/diary.md"), join(wiki.root, "diary.md"));
  expect((await closed.call("query", { text: "secret" })).error).toContain("diary.md is a symbolic link");
  expect((await opened.call("query", { text: "secret" })).hits).toMatchObject([{ path: "diary.md" }]);
});
