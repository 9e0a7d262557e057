import { adopt } from "../../../../src/core/intake/adopt/adopt";
import { LAYOUTS, folderWith } from "./layouts";

const jsonOf = async (scratch, ...argv) => (await scratch.cli(...argv, "--json")).json;

describe("an LLM wiki's projects", () => {
  const FILES = {
    ...LAYOUTS["an LLM wiki"].files,
    "output/projects/silt-review/WHY.md":
      "\ufeff# Silt review\r\n\r\nExplain where\r\nsilt goes.\r\n\r\nDue in May.\r\n",
    "output/projects/silt-review/drafts/report.md": "---\ntitle: First report\ntype: report\n---\nFlocs sink.\n",
    "output/projects/silt-review/_index.md": "# Index\n",
    "output/projects/gauges/_project.md": "# Why\n\nStarted in May.\n\n## Goal\n\nMend the gauges.\n",
    "output/projects/aimless/notes.md": "Mud.\n",
  };

  test("become projects with their goals and pages, and undo takes them back", async () => {
    const scratch = folderWith(FILES);
    const before = scratch.snapshot();
    const { result, warnings } = await scratch.run(adopt);
    expect(result.account.join(" ")).toContain("Found 2 projects");
    expect(warnings).toEqual([expect.stringContaining("output/projects/aimless: No WHY.md")]);
    expect((await jsonOf(scratch, "project", "list")).projects).toMatchObject([
      { name: "gauges", goal: "Mend the gauges." },
      { name: "Silt review", goal: "Explain where silt goes." },
    ]);
    const page = scratch.read("wiki/projects/silt-review.md");
    expect(page).toMatch(/WHY\|Silt review[^]*drafts\/report\|First report/);
    expect(page).not.toContain("_index");
    await scratch.open.undo();
    expect(scratch.snapshot()).toEqual(before);
  });

  test("are made once, and one that gains its goal comes with the next adoption", async () => {
    const scratch = folderWith(FILES);
    await scratch.run(adopt);
    await scratch.cli("project", "rename", "gauges", "Tide gauges");
    expect((await jsonOf(scratch, "adopt", scratch.root, "--yes")).written).toEqual([]);
    scratch.write("output/projects/aimless/WHY.md", "Find an aim.\n");
    expect((await scratch.run(adopt)).result).toMatchObject({ papers: 0, projects: 1 });
  });
});

test("an academic wiki's references, venues, successions and LaTeX sources come along", async () => {
  const scratch = folderWith({
    ...LAYOUTS["an academic wiki"].files,
    "wiki/papers/moor2023sand.md": `---
paper-id: moor2023sand
title: Sand waves at sea
authors: [Björn Moor]
year: 2023
venue: coastal-studies
relationships:
  preprint-of: null
  supersedes: [vale2021tidal]
references-raw:
  - "Vale, I. and ter Moor, B. (2021). Tidal transport of fine silt. doi:10.5555/silt.4"
  - "Hale, T. (2010). Creeks of the salt marsh. Estuarine Studies 3, 1-9."
---
Crests move.
`,
    "wiki/venues/coastal-studies.md":
      "---\ntype: venue\nname: The Coastal Studies Review\nslug: coastal-studies\n---\n",
    "raw/papers/moor2023sand.tex": "\\documentclass{article}\n\\begin{document}\nThe crests moved.\n\\end{document}\n",
    "drafts/moor2023sand.tex": "\\documentclass{article}\n",
  });
  await scratch.run(adopt);
  expect(await jsonOf(scratch, "show", "moor2023sand")).toMatchObject({
    venue: "The Coastal Studies Review",
    cites: ["vale2021tidal"],
    copies: ["raw/papers/moor2023sand.tex"],
    references: [{ key: "vale2021tidal" }, { key: null }],
    relations: { supersedes: ["vale2021tidal"] },
  });
  expect(scratch.read("library.bib")).toContain("The Coastal Studies Review");
  expect(scratch.read("wiki/venues/coastal-studies.md")).toContain("Sand waves at sea");
  expect((await jsonOf(scratch, "adopt", scratch.root, "--yes")).written).toEqual([]);
});

test("drafts and bound manuscripts among the papers are left alone", async () => {
  const drafts = {
    "papers/Draft v2.md": "# Silt in our own estuary\n\nMud.\n",
    "papers/article.md": "---\ntitle: Silt in our own estuary\nbibliography: refs.bib\n---\nMud.\n",
  };
  const scratch = folderWith({ ...drafts, "papers/Draft and verify for faster decoding.md": "It is quick.\n" });
  expect((await scratch.run(adopt)).result.papers).toBe(1);
  scratch.write("paper/Our study of the silt.md", "Mud.\n");
  await scratch.cli("manuscripts", "add", `${scratch.root}/paper`);
  expect((await scratch.load()).settings.manuscripts).toEqual(["paper"]);
  expect((await scratch.run(adopt)).result.papers).toBe(0);
  for (const [path, text] of Object.entries(drafts)) expect(scratch.read(path)).toBe(text);
});

test("a goal that cannot be read is not called missing", async () => {
  const why = { "output/projects/silt/WHY.md": "---\ngoal: [\n---\nSilt.\n" };
  const { warnings } = await folderWith({ ...LAYOUTS["an LLM wiki"].files, ...why }).run(adopt);
  expect(warnings).toEqual([expect.stringContaining("WHY.md cannot be read")]);
});
