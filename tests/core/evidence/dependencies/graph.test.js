import { Dependencies } from "../../../../src/core/evidence/dependencies/graph";
import { setOptions } from "../../../../src/core/workspace/setup/options";
import { MOOR, VALE, reusable, stockedWiki } from "../../../support/wiki";

const COPY = `raw/${VALE.key}/${VALE.key}.clip.md`;
const wiki = reusable(async () => {
  const scratch = await stockedWiki();
  const extract = `## Extracts\n\n> [!quote] [[../${COPY}|clip]]\n> Flux fell.\n\n^e1\n`;
  scratch.write(VALE.page, scratch.read(VALE.page).replace("## Extracts\n", extract));
  scratch.write("synthesis/silt.md", `Flux falls [[${VALE.key}#^e1]].\n\nMud stays [@${MOOR.key}].\n`);
  scratch.write("outputs/report.md", "See [[../synthesis/silt]].\n");
  scratch.write("outputs/aside.md", "On [[../methods/sonar]], and `[[../synthesis/silt]]`.\n");
  scratch.write("drafts/paper.tex", `Silt \\cite{${VALE.key}}.\n`);
  await scratch.run(setOptions({ manuscripts: ["drafts"] }));
  return scratch;
});
const graph = async () => Dependencies.of(await (await wiki()).open.scratch());
const told = (chain) => chain.map(({ from, via, on, extract }) => [from, via, on, extract].filter(Boolean).join(" "));

test("an output's chain leads down to the kept copies", async () => {
  const dependencies = await graph();
  const chain = [];
  for (const path of ["outputs/report.md", "synthesis/silt.md", VALE.page, MOOR.page])
    chain.push(...(await dependencies.under(path)));
  expect(told(chain)).toEqual([
    "outputs/report.md prose synthesis/silt.md",
    `synthesis/silt.md prose ${VALE.page} e1`,
    `synthesis/silt.md prose ${MOOR.page}`,
    `${VALE.page} extract ${COPY} e1`,
    `${VALE.page} copy ${COPY}`,
    `${MOOR.page} copy raw/${MOOR.key}/${MOOR.key}.clip.md`,
  ]);
});

test("a copy's chain leads up to outputs and manuscripts, and not through a mere link to a concept", async () => {
  const over = (await (await graph()).chainOver([COPY])).map(({ from }) => from);
  expect(over).toEqual(
    expect.arrayContaining([VALE.page, "synthesis/silt.md", "outputs/report.md", "drafts/paper.tex"]),
  );
  expect(over).not.toContain("outputs/aside.md");
  expect(over).not.toContain("index.md");
});
