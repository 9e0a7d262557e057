import { newWiki } from "../../../support/wiki";

const PAGE = "outputs/backlog.md";
const TEXT = `# Backlog

- [ ] Ask **Ida** for the gauges
- [x] Order traps
- [ ] Does silt settle?

\`\`\`
- [ ] An example
\`\`\`

| Item | Status | Priority | Next action |
| :-- | --- | --- | --- |
| [Sonar \\| ADCP](https://example.org/s) | blocked | high | Get a quote |
| Old traps | done | | — |

Dataset | Location | License
--- | --- | ---
Tide gauges | \`../data/tide_gauges.csv\` | CC0
Vault | postgres://ida:pw@db.example.org/silt |
`;

async function withBacklog(tool, text = TEXT) {
  const scratch = await newWiki();
  scratch.write(PAGE, text);
  scratch.write("outputs/plain.md", "| Name | Year |\n| --- | --- |\n| Vale | 2021 |\n");
  await scratch.cli("tools", tool, "on");
  return { scratch, json: async (...argv) => (await scratch.cli(...argv, "--json")).json };
}

test.each([TEXT, `\ufeff${TEXT.replaceAll("\n", "\r\n")}`])(
  "open tasks and tracked rows become records, once",
  async (text) => {
    const { scratch, json } = await withBacklog("inventory", text);
    const titles = ["Ask Ida for the gauges", "Does silt settle?", "Sonar | ADCP", "Old traps"];
    expect((await json("inventory", "scan-outputs")).outputs).toEqual([{ path: PAGE, titles }]);
    await json("inventory", "migrate-output", PAGE);
    const { records } = await json("inventory", "list", "--all");
    expect(titles.map((title) => records.find((each) => each.title === title))).toMatchObject([
      { kind: "task" },
      { kind: "question" },
      {
        status: "blocked",
        summary: "priority: high",
        nextAction: "Get a quote",
        links: ["../../outputs/backlog", "https://example.org/s"],
      },
      { status: "done", nextAction: null },
    ]);
    expect([(await json("inventory", "migrate-output", PAGE)).written, scratch.read(PAGE)]).toEqual([[], text]);
  },
);

test("a table of datasets becomes manifests, less one whose location holds a password", async () => {
  const { scratch, json } = await withBacklog("datasets");
  expect((await json("dataset", "migrate-output", PAGE)).warnings).toEqual([
    expect.stringContaining("“Vault” is left out"),
  ]);
  expect((await json("dataset", "list")).datasets).toMatchObject([
    { title: "Tide gauges", location: "../data/tide_gauges.csv", format: "csv", licence: "CC0" },
  ]);
  expect((await scratch.cli("dataset", "migrate-output", "outputs/none.md")).status).toBe(2);
  expect((await scratch.cli("inventory", "scan-outputs")).status).toBe(2);
});
