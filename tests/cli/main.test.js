import { execFile } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { lockedPdf, paperPdf } from "../support/pdf";
import { Scratch, clip, newWiki } from "../support/wiki";

const built = join(new Scratch().base, "litwiki.js");

beforeAll(() => {
  const entryPoints = [join(__dirname, "../../src/cli/main.ts")];
  const options = { bundle: true, platform: "node", mainFields: ["module", "main"], external: ["pdfjs-dist"] };
  symlinkSync(join(__dirname, "../../node_modules"), join(built, "../node_modules"), "junction");
  buildSync({ entryPoints, outfile: built, ...options });
});

function litwiki(scratch, argv, environment = {}) {
  const options = {
    cwd: scratch.root,
    env: { ...process.env, LITERATURE_WIKI_PATH: "", ...scratch.environment, ...environment },
  };
  return new Promise((resolve) => {
    execFile(process.execPath, [built, ...argv], options, (error, out) => resolve({ status: error?.code ?? 0, out }));
  });
}

test("the built file finds its wiki, prints one JSON object and sets the exit status", async () => {
  const scratch = await newWiki();
  const runs = [["list"], ["ingest", "none.md"], ["show", "nobody"]].map((argv) =>
    litwiki(scratch, [...argv, "--json"]),
  );
  const outcomes = (await Promise.all(runs)).map(({ status, out }) => [status, Object.keys(JSON.parse(out))[0]]);
  expect(outcomes).toEqual([
    [0, "sources"],
    [1, "results"],
    [2, "error"],
  ]);
});

test("processes that write at once take turns, and nothing is lost", async () => {
  const scratch = await newWiki();
  const names = ["mud", "sand", "clay"];
  for (const name of names) {
    for (let count = 0; count < 5; count++)
      scratch.write(`../${name}/${count}.md`, clip({ title: `Tides ${name} ${count}` }));
  }
  const runs = await Promise.all(names.map((name) => litwiki(scratch, ["ingest", `../${name}`])));
  expect(runs.map(({ status }) => status)).toEqual([0, 0, 0]);
  expect([(await scratch.load()).sources.length, scratch.read("index.md").match(/^- /gm).length]).toEqual([15, 15]);
  expect([scratch.read("log.md").match(/^## /gm).length, scratch.has(".litwiki/lease")]).toEqual([4, false]);
});

test("F23 F33 time zones and locales give the same bytes, and the year stays at New Year", async () => {
  const places = [
    { TZ: "Pacific/Tongatapu", LC_ALL: "tr_TR.UTF-8" },
    { TZ: "Pacific/Pago_Pago", LC_ALL: "sv_SE.UTF-8" },
  ];
  const ingested = places.map(async (place) => {
    const scratch = await newWiki();
    ["Ida Irmak", "Åsa Ärt", "Zoe Zand"].forEach((author, index) => {
      scratch.write(
        `inbox/${index}.md`,
        clip({ author: [author], published: ["2031", "2031-01-01", "2031-12-31"][index] }),
      );
    });
    await litwiki(scratch, ["ingest", "--today", "2032-01-01"], place);
    return scratch.snapshot();
  });
  const [east, west] = await Promise.all(ingested);
  expect(east).toEqual(west);
  expect(east["index.md"].match(/^- 2031 /gm)).toHaveLength(3);
});

test("reading PDFs leaves nothing but the JSON on standard output", async () => {
  const scratch = await newWiki();
  scratch.write("inbox/a.pdf", paperPdf());
  scratch.write("inbox/b.pdf", lockedPdf());
  const { out } = await litwiki(scratch, ["ingest", "--json"]);
  expect(JSON.parse(out).results.map(({ status }) => status)).toEqual(["added", "failed"]);
});
