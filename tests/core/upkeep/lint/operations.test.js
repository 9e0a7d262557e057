import { regenerateIndexes } from "../../../../src/core/compile/regenerate";
import { applyFixes, dismiss, restoreDismissed, saveReport } from "../../../../src/core/upkeep/lint/operations";
import { ESSAY, REED, VALE } from "../../../../src/core/upkeep/lint/sample";
import { findLinks } from "../../../../src/core/markdown/links";
import { Refusal } from "../../../../src/core/refusal";
import { TODAY } from "../../../support/wiki";
import { Sample } from "./sample";

let wiki;
beforeEach(async () => {
  wiki = await Sample.make();
});

describe("applyFixes", () => {
  test("finds a finding again after its line has moved", async () => {
    wiki.append(ESSAY, "See [[moor2019flxu]].");
    const [{ id }] = await wiki.findings();
    wiki.replace(ESSAY, "The tide", "A new paragraph.\n\nThe tide");
    await wiki.run(applyFixes([{ id, fix: 0 }]));
    expect(wiki.read(ESSAY)).toContain("See [[moor2019flux]].");
  });

  test("skips a fix that refuses and a finding that has gone, and goes on", async () => {
    wiki.write(`methods/${REED.split("/")[1]}`, wiki.read(VALE).replace("vale2021tidal\n", "other\n"));
    wiki.append(ESSAY, "See [[moor2019flxu]].");
    const ids = [...(await wiki.findings("misplaced-file")), ...(await wiki.findings("dead-link")), { id: "gone" }];
    const { result } = await wiki.run(applyFixes(ids.map(({ id }) => ({ id, fix: 0 }))));
    expect(result.fixed).toBe(1);
    expect(result.skipped).toEqual([expect.stringContaining("no finding"), expect.stringContaining("already exists")]);
  });

  test("edits a page, then moves it, and rewrites the links to it", async () => {
    wiki.move(REED, "methods/reed2024settling.md");
    wiki.replace("methods/reed2024settling.md", "type: source\n", "");
    wiki.append(ESSAY, "See [[../methods/reed2024settling|Reed]].");
    expect((await wiki.fix()).skipped).toEqual([]);
    expect(wiki.read(ESSAY)).toContain("[[../sources/reed2024settling|Reed]]");
    expect(await wiki.findings()).toEqual([]);
  });

  test("gives many works new keys with one pass over the links", async () => {
    const header = "type: source\ntitle: Creeks\nauthors: [Hale]\nyear: 2010\ncreated: 2031-01-01";
    for (let n = 0; n < 40; n++) {
      wiki.write(
        `sources/p${n}.md`,
        `---\ncitekey: p${n}\n${header}\n---\n\`\`\`litwiki-record\nprovisional_key: true\n\`\`\`\n`,
      );
      wiki.append(ESSAY, `[[p${n}]]`);
    }
    const choices = (await wiki.findings("provisional-key")).map(({ id }) => ({ id, fix: 0 }));
    let passes = 0;
    const step = async (label, done) => void (label === "Updating links" && done === 0 && passes++);
    const { result } = await wiki.run(applyFixes(choices), { step });
    expect([result.fixed, passes, (await wiki.load()).sources.length]).toEqual([40, 1, 43]);
    expect(await wiki.findings()).toEqual([]);
  });

  test("a debate page sets the two gists side by side", async () => {
    wiki.replace(VALE, "created:", "contradicts: [moor2019flux]\ncreated:");
    wiki.replace(VALE, "We measured", "We | measured");
    const { created } = await wiki.fix("open-contradiction");
    expect(created).toEqual(["debates/vale2021tidal-vs-moor2019flux.md"]);
    const page = wiki.read(created[0]);
    expect(page).toContain("| [[../sources/vale2021tidal\\|Vale 2021]] | [[../sources/moor2019flux\\|Moor 2019]] |");
    expect(page).toMatch(/^\| We \\\| measured.*fell by 1.5%.* \| We moored.*rose by 3%.* \|$/m);
  });
});

describe("dismiss", () => {
  test("is remembered in wiki.md, follows a moved paper, and can be taken back", async () => {
    wiki.replace(REED, /year: .*\n/, "");
    await wiki.run(regenerateIndexes);
    const [{ id }] = await wiki.findings();
    await wiki.run(dismiss([id]));
    expect(wiki.read("wiki.md")).toContain(id);
    wiki.move(REED, "mine/mud.md");
    await wiki.run(regenerateIndexes);
    expect(await wiki.check()).toMatchObject({ findings: [], dismissed: 1 });
    expect(await wiki.coverage()).toContain("1 finding that you dismissed");
    await wiki.run(restoreDismissed());
    expect(await wiki.check()).toMatchObject({ findings: [{ id }], dismissed: 0 });
  });

  test("refuses an id that no finding has", async () => {
    await expect(wiki.run(dismiss(["dead-link-0"]))).rejects.toThrow(Refusal);
  });
});

describe("saveReport", () => {
  test("saves a dated, inert page that causes no finding and hides none", async () => {
    wiki.write("synthesis/loose.md", "Storms.\n");
    wiki.append(ESSAY, "[[nowhere]]");
    wiki.replace(VALE, "[adcp]", '[adcp, "<% run %> #tag <!-- AUTO:BEGIN --> [CONTRADICTS moor2019flux]"]');
    await wiki.run(regenerateIndexes);
    const before = await wiki.codes();
    expect(before).toEqual(["off-vocabulary", "dead-link", "orphan-page"]);

    const { result: path } = await wiki.run(saveReport());
    expect(path).toBe(`outputs/reports/${TODAY}-check.md`);
    const page = wiki.read(path);
    expect(page).toMatch(/^---\ntype: report\n[^]*## Coverage\n\n- Checked 3 papers/);
    expect(page).not.toMatch(/<%|<!--| #tag/);
    expect(findLinks(page).map(({ label }) => label)).toEqual([VALE, ESSAY, "synthesis/loose.md"]);
    expect(await wiki.codes()).toEqual(before);

    expect((await wiki.run(saveReport())).result).toBe(`outputs/reports/${TODAY}-check-2.md`);
    wiki.remove("synthesis/loose.md");
    expect(await wiki.findings("dead-link")).toHaveLength(1);
  });
});

describe("litwiki lint", () => {
  const lint = (...argv) => wiki.cli("--today", TODAY, "lint", ...argv);

  test("exits with 1 only for an error, and ends in the coverage", async () => {
    expect(await lint()).toMatchObject({ status: 0, out: expect.stringMatching(/^No findings\.\n\nCoverage\n/) });
    wiki.append(ESSAY, "[[nowhere]]");
    expect(await lint()).toMatchObject({ status: 0, out: expect.stringContaining(`  ${ESSAY}:10  [[nowhere]]`) });
    wiki.replace(VALE, "[adcp]", "[adcp, lidar]");
    const { status, json } = await lint("--json");
    expect(status).toBe(1);
    expect(json.findings[0]).toMatchObject({ code: "off-vocabulary", severity: "error", path: VALE, line: 11 });
    expect(json.coverage[0]).toMatch(/^Checked 3 papers/);
  });

  test("--fix applies the safe fixes, and the others when they are named", async () => {
    wiki.append(ESSAY, "[[river mouth]] [[moor2019flxu]]");
    const before = wiki.snapshot();
    expect((await lint("--fix", "--dry-run", "--json")).json).toMatchObject({ written: [ESSAY], fixed: 1 });
    expect(wiki.snapshot()).toEqual(before);
    const { findings } = (await lint("--fix", "--json")).json;
    expect(findings).toMatchObject([{ code: "dead-link" }]);
    expect((await lint("--fix", `${findings[0].id}:2`, "--json")).json.created).toEqual(["synthesis/moor2019flxu.md"]);
    await wiki.cli("undo");
    expect((await lint("--fix", "dead-link", "--json")).json).toMatchObject({ fixed: 1, findings: [] });
    expect((await lint("--fix", "dead-links")).status).toBe(2);
  });

  test("--save, --dismiss and --restore", async () => {
    wiki.append(ESSAY, "[[nowhere]]");
    const { report, findings } = (await lint("--save", "--json")).json;
    expect(wiki.has(report)).toBe(true);
    expect((await lint("--dismiss", findings[0].id, "--json")).json).toMatchObject({ findings: [], dismissed: 1 });
    expect((await lint("--restore", "--json")).json.findings).toHaveLength(1);
    expect((await lint("--save", "--fix")).status).toBe(2);
  });
});
