import { standInWeb } from "../../../support/web";
import { lookUp, outcome } from "../asked";

test("a repository is software by its owner, under its present name", async () => {
  const dates = { created_at: "2021-03-04T10:00:00Z", pushed_at: "2024-01-01T10:00:00Z" };
  const json = { full_name: "Vale/Silt", description: "Models silt.", topics: ["tides"], ...dates };
  await standInWeb(({ url }) => (url.pathname === "/repos/vale/old" ? { json } : undefined));
  const [found, ...others] = await lookUp("github", "github", ["vale/old", "vale/none", "vale/.."]);
  const work = { entryType: "software", title: "Vale/Silt", url: "https://github.com/Vale/Silt", keywords: ["tides"] };
  expect(found).toMatchObject({ work: { ...work, authors: [{ family: "Vale" }] }, years: [2021, 2024] });
  expect(others.map(outcome)).toEqual(["unknown", "lasting"]);
});

test("at the hourly limit nothing more is asked", async () => {
  const reset = String(Math.round(Date.now() / 1000) + 600);
  const web = await standInWeb(() => ({
    status: 403,
    headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset },
  }));
  const answers = await lookUp("github", "github", ["vale/a", "vale/b"]);
  expect(answers[1].message).toContain("hourly limit");
  expect(web.requests).toHaveLength(1);
});
