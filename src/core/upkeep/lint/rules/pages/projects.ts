import { targetOf } from "../../../../markdown/links";
import { setProperties } from "../../../../markdown/properties";
import { asTexts } from "../../../../markdown/yaml/read";
import { groupBy } from "../../../../text/collections";
import { counted } from "../../../../text/wording";
import { activeProjects, projectKey, projectNamed, projectsIn } from "../../../../wiki/projects";
import type { WikiDraft } from "../../../../wiki/wiki-draft";
import { newProject } from "../../../../workspace/projects/operations";
import { manuscriptFilesAt } from "../../../../writing/manuscript/find";
import type { Flaw, Rule } from "../../rule";
import { VALE } from "../../sample";
import { lineOf, readablePages } from "../../scope";

const start = async (draft: WikiDraft): Promise<string> =>
  (await newProject("Thesis", "Explain where silt goes.").run(draft)).result;

export const projectGoal: Rule = {
  code: "project-goal",
  title: "Projects without a goal",
  severity: "warning",
  about: "A project does not say what it is for. Archived ones are passed over.",
  examples: [
    {
      story: "A project's goal is deleted.",
      plant: async (draft) => draft.edit(await start(draft), (text) => setProperties(text, { goal: null })),
    },
  ],
  ignoresNotes: true,
  check: ({ wiki }) =>
    activeProjects(wiki)
      .filter(({ goal, page }) => goal === null && !page.problem)
      .map(({ page, path }) => ({
        path,
        line: lineOf(page, "goal"),
        message: 'This project has no goal. Say what it is for in the property "goal".',
      })),
};

export const projectMember: Rule = {
  code: "project-member",
  title: "Members without a project",
  severity: "warning",
  about:
    "In a wiki that has projects, a page names one that does not exist, or a project names a manuscript that is " +
    "not there. A name that leads to a note of your own is accepted.",
  examples: [
    {
      story: "A project's name is mistyped on a paper.",
      async plant(draft) {
        await start(draft);
        await draft.edit(VALE, (text) => setProperties(text, { projects: ["Thessis"] }));
      },
    },
  ],
  async check({ wiki, draft, links }) {
    if (projectsIn(wiki).length === 0) return [];
    const strays = readablePages(wiki).flatMap((page) =>
      asTexts(page.properties.projects)
        .filter((name) => !projectNamed(wiki, name) && !links.resolve(targetOf(name), page.path))
        .map((name) => ({ page, name })),
    );
    const flaws = [...groupBy(strays, ({ name }) => projectKey(name))].flatMap(([subject, all]) =>
      all.slice(0, 1).map(({ page, name }): Flaw => ({
        ...{ path: page.path, line: lineOf(page, "projects"), subject, spansPages: true },
        message: `No project is named "${name}" (on ${counted(all.length, "page")}). Correct the name, or make that project.`,
      })),
    );
    for (const { page, path, manuscripts } of activeProjects(wiki))
      for (const subject of manuscripts) {
        const message = `The manuscript ${subject} is not on this device. If it has moved, correct its path.`;
        if (!(await manuscriptFilesAt(draft, wiki, subject)))
          flaws.push({ path, line: lineOf(page, "manuscripts"), subject, message, severity: "info" });
      }
    return flaws;
  },
};
