import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { columnOf } from "../../../../src/core/workspace/datasets/columns";
import { MOOR, VALE, reusable, stockedWiki } from "../../../support/wiki";

const CSV =
  'site,depth,day,code,note\nA,1.5,2021-03-04,007,"<b>x</b> [[y]] $a$ | #z"\nB,-2,2020-01-02,012,\nC,NA,2022-05-06,100,ok\n';
const switchedOn = reusable(async () => {
  const wiki = await stockedWiki();
  await wiki.cli("tools", "datasets", "on");
  return wiki;
});
const dataset = (wiki, ...argv) => wiki.cli("dataset", ...argv, "--json");
const findings = async (wiki) =>
  (await wiki.cli("lint", "--json")).json.findings.filter(({ path }) => path?.startsWith("data/"));

async function withData(name, content) {
  const wiki = await switchedOn();
  wiki.write(`../${name}`, content);
  await dataset(wiki, "add", "Gauges", "--location", name);
  return wiki;
}

test("it is off until switched on", async () => {
  expect(await (await stockedWiki()).cli("dataset")).toMatchObject({
    status: 2,
    error: expect.stringContaining("is off"),
  });
});

test("a manifest lists its papers, which show it in turn, and papers that name it are suggested", async () => {
  const wiki = await switchedOn();
  wiki.write("data/sand-waves.md", "My own notes.\n");
  const { json } = await dataset(
    wiki,
    "add",
    "Sand waves",
    "--location",
    "s3://b/waves.parquet",
    "--licence",
    "CC0",
    "--paper",
    VALE.key,
  );
  expect(json).toMatchObject({ path: "data/sand-waves-2.md", suggested: [MOOR.key] });
  expect(wiki.read(VALE.page)).toContain("- **Uses data:** [[../data/sand-waves-2|Sand waves]]");
  await dataset(wiki, "edit", "sand waves", "--paper", MOOR.key, "--drop-paper", VALE.key, "--licence", "");
  expect((await dataset(wiki, "list")).json.datasets).toMatchObject([
    { format: "parquet", licence: null, papers: [MOOR.key] },
  ]);
  expect(wiki.read(VALE.page)).not.toContain("Uses data");
  expect((await findings(wiki)).filter(({ path }) => path === json.path)).toEqual([]);
  for (const bad of [
    ["--status", "soon"],
    ["--paper", "gone"],
    ["--location", "postgres://me:pw@db/x"],
  ])
    expect((await dataset(wiki, "edit", json.path, ...bad)).status).toBe(2);
});

test("another tool's manifest is read and edited under its own names, and faults are found", async () => {
  const wiki = await switchedOn();
  wiki.write(
    "data/tides/MANIFEST.md",
    "---\ntitle: T\ndataset_id: tides\nlocations: [gone.csv, b]\nlicense: MIT\npapers: [nobody]\n---\n",
  );
  expect((await findings(wiki)).map(({ code, line }) => `${code} ${line}`)).toEqual([
    "broken-manifest 4",
    "broken-manifest 6",
  ]);
  await dataset(wiki, "edit", "tides", "--licence", "CC0", "--location", "/x.csv");
  expect(wiki.read("data/tides/MANIFEST.md")).toMatch(/locations: \["?\/x.csv"?, b\]\nlicense: CC0\n/);
});

test("a profile and a sample are previewed, then written with their cells as text", async () => {
  const wiki = await withData("g.csv", CSV);
  const { json } = await dataset(wiki, "profile", "Gauges");
  expect(json).toMatchObject({ written: [], rows: 3, size: CSV.length, isPartial: false });
  expect(json.columns.slice(1, 4)).toMatchObject([
    { type: "number", missing: 1, range: ["-2", "1.5"] },
    { type: "date", range: ["2020-01-02", "2022-05-06"] },
    { type: "text", range: null },
  ]);
  expect(wiki.read(json.path)).not.toContain("Profile");
  for (const part of ["profile", "sample"]) await dataset(wiki, part, "Gauges", "--yes");
  expect(wiki.read(json.path)).toContain("| 007 | &lt;b>x&lt;/b> \\[\\[y\\]\\] \\$a\\$ \\| \\#z |");
  expect((await dataset(wiki, "profile", "Gauges", "--yes")).json.written).toEqual([]);
  expect((await dataset(wiki, "sample", "Gauges", "--rows", "21")).status).toBe(2);
  expect(await findings(wiki)).toEqual([]);
});

const RECORDS = Array.from({ length: 9000 }, (_, n) => ({ n, text: `a "}]\n${"é".repeat(150)}` }));
const LARGE_CSV = `n,text\n${RECORDS.map(({ n, text }) => `${n},"${text.replaceAll('"', '""')}"\n`).join("")}`;

test.each([
  ["big.csv.gz", () => gzipSync(LARGE_CSV)],
  ["big.json", () => JSON.stringify({ version: 1, data: RECORDS }, null, 1)],
  ["big.jsonl", () => RECORDS.map((record) => JSON.stringify(record)).join("\n")],
])("only the start of %s is read, and the profile says so", async (name, content) => {
  const { json } = await dataset(await withData(name, content()), "profile", "Gauges");
  expect(json).toMatchObject({ isPartial: true, skipped: 0 });
  expect(json.columns).toMatchObject([{ range: ["0", String(json.rows - 1)] }, { distinct: 1, missing: 0 }]);
  expect(json.lines.join("\n")).toMatch(/more than \d{4}[^]*Only the first 2/);
});

test("other formats and folders get a size and a kind, and a missing file is refused", async () => {
  const wiki = await withData("set/a.parquet", "PAR1");
  expect((await dataset(wiki, "profile", "Gauges")).json).toMatchObject({ kind: "parquet", size: 4, rows: null });
  await dataset(wiki, "edit", "Gauges", "--location", "set");
  expect((await dataset(wiki, "profile", "Gauges")).json).toMatchObject({
    kind: "a folder of 1 file (parquet)",
    size: 4,
  });
  wiki.remove("../set");
  expect((await dataset(wiki, "profile", "Gauges")).status).toBe(2);
});

test("a web address is asked only on request, and for its start", async () => {
  const [asked, bytes] = [[], Buffer.from(LARGE_CSV)];
  const server = createServer(({ url, headers }, reply) => {
    asked.push(headers.range);
    if (url === "/whole.csv") return reply.end(bytes);
    reply.writeHead(206, { "content-range": `bytes 0-1999999/${bytes.length}` }).end(bytes.subarray(0, 2_000_000));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    const [wiki, base] = [await switchedOn(), `http://127.0.0.1:${server.address().port}`];
    await dataset(wiki, "add", "Gauges", "--location", `${base}/g.csv?v=1`);
    for (const flags of [[], ["--download", "--offline"]])
      expect((await dataset(wiki, "profile", "Gauges", ...flags)).status).toBe(2);
    expect((await dataset(wiki, "profile", "Gauges", "--download", "--yes")).json).toMatchObject({
      size: bytes.length,
      isPartial: true,
    });
    expect(asked).toEqual(["bytes=0-1999999"]);
    await dataset(wiki, "edit", "Gauges", "--location", `${base}/whole.csv`);
    expect((await dataset(wiki, "profile", "Gauges", "--download")).out).toContain("which is the limit");
  } finally {
    server.closeAllConnections();
    server.close();
  }
});

test.each([
  [["1,5", "1.234,5", "−2"], { type: "number", range: ["−2", "1.234,5"] }],
  [["$1,200.50", "$9", "(3)"], { type: "number", range: ["(3)", "$1,200.50"] }],
  [["1,234", "5"], { type: "number", range: null }],
  [["01/02/2024", "03/04/2024"], { type: "date", range: null }],
  [["13/02/2024", "03/04/2023"], { type: "date", range: ["2023-04-03", "2024-02-13"] }],
  [["TRUE", "false", "#N/A"], { type: "boolean", missing: 1 }],
])("the column %j is typed without guessing", (values, wanted) => {
  expect(
    columnOf(
      "x",
      values.map((value, line) => ({ line, cells: [value] })),
      0,
    ),
  ).toMatchObject(wanted);
});

test.each([
  ["g.csv", "site;depth\n;m\nA;１,５\nB;3\nC;\n", 1],
  ["g.json", '```json\n// made by a script\n[{"site":"A","depth":1.5},{"depth":3},{"depth":NaN}]\n```\n', 0],
])("%s is read as people save it", async (name, content, skipped) => {
  const { json } = await dataset(await withData(name, content), "profile", "Gauges");
  expect(json).toMatchObject({ rows: 3, skipped, columns: [{ name: "site" }, { type: "number", missing: 1 }] });
});
