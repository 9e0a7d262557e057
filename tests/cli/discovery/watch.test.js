import { WatchedWeb } from "../../support/watched-web";
import { standInWeb } from "../../support/web";
import { VALE, stockedWiki } from "../../support/wiki";

async function watching() {
  const [scratch, web] = [await stockedWiki(), new WatchedWeb()];
  const server = await standInWeb(web.answer);
  web.cite([2], { title: "Silt in a tidal estuary" });
  web.cite([3], { is_retracted: true });
  await scratch.cli(
    "watch",
    "add",
    "citing",
    VALE.key,
    "--name",
    "silt",
    "--since",
    "2031-01-01",
    "--why",
    "chapter 2",
  );
  const ids = async (...flags) =>
    (await scratch.cli("candidates", ...flags, "--json")).json.candidates.map(({ id }) => id);
  return { scratch, web, server, ids };
}

test("a run lists what is new, which is then added, set aside and brought back", async () => {
  const { scratch, ids } = await watching();
  expect((await scratch.cli("watch", "list")).out).toBe(
    "silt\n    Cites Vale 2021 · since 2031-01-01 · never run · chapter 2\n",
  );
  const { status, out } = await scratch.cli("watch", "run");
  expect([status, out]).toEqual([
    0,
    expect.stringMatching(/w2 {2}Silt[^]*w3 {2}RETRACTED[^]*2 new papers from 1 watch/),
  ]);
  expect((await scratch.cli("candidates", "set-aside", "10.5555/w3")).status).toBe(2);
  await scratch.cli("candidates", "set-aside", "10.5555/w3", "--reason", "retracted");
  expect([await ids(), await ids("--set-aside")]).toEqual([["doi:10.5555/w2"], ["doi:10.5555/w3"]]);
  expect((await scratch.cli("candidates", "add", "doi:10.5555/w2", "--json")).json.results).toMatchObject([
    { key: "orr2031silt" },
  ]);
  await scratch.cli("candidates", "restore", "doi:10.5555/w3");
  expect((await scratch.cli("lint", "--json")).json.coverage).toContainEqual(
    expect.stringContaining(
      "Watches: 1, of which 0 never run, with 2 works seen. Candidates: 1 waiting and 0 set aside.",
    ),
  );
  await scratch.cli("watch", "remove", "silt");
  expect([await ids("list"), (await scratch.cli("watch", "run")).status]).toEqual([["doi:10.5555/w3"], 2]);
});

test("a dry run and an offline run write nothing, and an undone run finds the same again", async () => {
  const { scratch, server } = await watching();
  const before = scratch.snapshot();
  const offline = await scratch.cli("watch", "run", "--offline");
  expect([offline.status, offline.out, server.requests]).toEqual([1, expect.stringMatching(/\n1 watch failed/), []]);
  expect((await scratch.cli("watch", "run", "--dry-run", "--json")).json.candidates).toHaveLength(2);
  await scratch.cli("watch", "run");
  await scratch.cli("undo");
  expect(scratch.snapshot()).toEqual(before);
});

test("the check names each broken entry at its line", async () => {
  const { scratch } = await watching();
  await scratch.cli("watch", "run");
  const others = [
    "{name: Silt, kind: arxiv, query: a}",
    "{name: b, kind: rss}",
    "{name: c, kind: arxiv, query: a, since: May}",
    "mud",
  ];
  scratch.edit("watches.md", (text) =>
    text.replace(/^( *- ).*$/m, (line, dash) => [line, ...others].join(`\n${dash}`)),
  );
  scratch.edit("candidates.md", (text) => text.replace("year: 2031", 'set_aside: ""'));
  const found = (await scratch.cli("lint", "--json")).json.findings.filter(({ code }) => code.startsWith("broken-"));
  expect(found.map(({ path, line, message }) => `${scratch.read(path).split("\n")[line - 1]} ${message}`)).toEqual(
    [
      /Silt.*has its name/,
      /rss.*kind must be/,
      /May.*must be a date/,
      /mud.*no name/,
      /set_aside.*without a reason/,
    ].map((one) => expect.stringMatching(one)),
  );
  const { status, json } = await scratch.cli("watch", "run", "--json");
  expect([status, json.results.map((result) => result.status)]).toEqual([1, ["looked", "failed", "failed", "failed"]]);

  scratch.edit("watches.md", (text) => text.replace("{name: b", "{{[name: b"));
  expect((await scratch.cli("lint", "--json")).json.findings).toContainEqual(
    expect.objectContaining({ code: "unreadable-page", path: "watches.md" }),
  );
  expect((await scratch.cli("watch", "add", "arxiv", "mud")).error).toContain("watches.md cannot be read at line");
});

test("an edit keeps what a watch has seen, unless its question or its date changes", async () => {
  const { scratch } = await watching();
  await scratch.cli("watch", "run");
  await scratch.cli("watch", "add", "github", "silt");
  const edited = async (...argv) => {
    expect((await scratch.cli("watch", "edit", ...argv)).error).toBe("");
    return (await scratch.cli("watch", "list", "--json")).json.watches;
  };
  expect((await edited("silt", "--name", "mud", "--why", ""))[0]).toMatchObject({
    name: "mud",
    why: null,
    seen: 2,
    since: "2031-01-01",
  });
  expect((await edited("mud", "--since", "2020-01-01"))[0]).toMatchObject({ hasRun: false, seen: 0 });
  expect((await edited("On GitHub: silt", "--target", "sand"))[1]).toMatchObject({
    name: "On GitHub: sand",
    target: "sand",
  });
  for (const flags of [
    ["--name", "on github: sand"],
    ["--since", "May"],
    ["--target", "nobody2020"],
  ])
    expect((await scratch.cli("watch", "edit", "mud", ...flags)).status).toBe(2);
});
