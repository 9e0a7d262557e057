import { checkWiki } from "../../../../src/core/upkeep/lint/check";
import { acceptRefresh } from "../../../../src/core/upkeep/refresh/decide";
import { refreshSources } from "../../../../src/core/upkeep/refresh/refresh";
import { webSources } from "../../../../src/core/upkeep/refresh/web-sources";
import { ADDRESS, REVISED, SENTENCES, article, clipOfArticle, quoteArticle } from "../../../support/article";
import { skippingClock, standInWeb } from "../../../support/web";
import { VALE, newWiki, reusable } from "../../../support/wiki";

const wiki = reusable(async () => {
  const scratch = await newWiki();
  await scratch.ingest(clipOfArticle());
  quoteArticle(scratch, VALE.key);
  return scratch;
});

async function refresh(scratch) {
  Object.assign(scratch.host.clock, skippingClock());
  const draft = await scratch.open.scratch();
  return refreshSources(draft, webSources(await draft.wiki()));
}

const html = (body) => ({ headers: { "content-type": "text/html" }, body });
const OTHER = ["Our shop sells boots and waders in every size.", "Opening hours are nine to five on all weekdays."];

test.each([
  ["the clip's words in other markup", article(), /unchanged|cosmetic/],
  [
    "other punctuation and a date",
    article([
      ...SENTENCES.map((each) => each.replace("estuary", "estuary,")),
      "Last updated on the third of May 2031.",
    ]),
    "cosmetic",
  ],
  ["a further sentence", article([...SENTENCES, "A second survey in autumn agreed with the first."]), "additive"],
  ["a moved decimal point", article(REVISED), "changed"],
  ["a sentence that is denied", article(SENTENCES.with(2, `It is false that ${SENTENCES[2]}`)), "changed"],
  ["a sentence that is cut", article(SENTENCES.toSpliced(2, 1)), "changed"],
  [
    "a sentence in a box that our reader leaves out",
    article(SENTENCES.with(3, `<svg><text>${SENTENCES[3]}</text></svg>`)),
    "cosmetic",
  ],
  ["404", { status: 404 }, "gone"],
  ["410", { status: 410 }, "gone"],
  ["403", { ...article(), status: 403 }, "unknown"],
  ["429", { status: 429 }, "unknown"],
  ["204", { status: 204 }, "unknown"],
  ["an empty reply", html(""), "unknown"],
  ["an empty shell", html('<!DOCTYPE html><html><body><div id="app"></div></body></html>'), "unknown"],
  ["a teaser", article(["Subscribe to read on."]), "unknown"],
  ["a check for robots", article(["Checking your browser before accessing the site."], "Just a moment..."), "unknown"],
  ["another page", article(OTHER, "Waders and boots"), "unknown"],
  ["a PDF", { body: "%PDF-1.4\n" }, "unknown"],
  ["a cut connection", "drop", "unknown"],
])("%s", async (_, reply, status) => {
  const scratch = await wiki();
  const before = scratch.snapshot();
  await standInWeb(() => reply);
  expect((await refresh(scratch))[0].status).toMatch(status);
  expect(scratch.snapshot()).toEqual(before);
});

test("a 404 behind a redirect to a sign-in is not gone", async () => {
  await standInWeb(({ url }) => (url.href === ADDRESS ? { status: 302, headers: { location: "/login" } } : undefined));
  expect((await refresh(await wiki()))[0]).toMatchObject({
    status: "unknown",
    message: expect.stringContaining("sign in"),
  });
});

test("a run goes on after a cut connection, and waits out a 429", async () => {
  const scratch = await wiki();
  const others = ["Sand waves in a rising sea", "Mud among the reeds"];
  await scratch.ingest(
    ...others.map((title, at) => clipOfArticle({ title, source: `https://site${at}.example.org/a` })),
  );
  const replies = { "site0.example.org": ["drop"], "site1.example.org": [{ status: 429 }, article(REVISED)] };
  await standInWeb(({ url }) => replies[url.host]?.shift() ?? { status: 410 });
  expect((await refresh(scratch)).map(({ status }) => status)).toEqual(["changed", "gone", "unknown"]);
});

test("a change shows its sentences, the fallen extract and what rests on that alone", async () => {
  await standInWeb(() => article(REVISED));
  const { json, status } = await (await wiki()).cli("refresh", "--all", "--json");
  const [{ diff, fallen, dependants }] = json.results;
  expect([status, json.written]).toEqual([0, []]);
  expect(diff.filter(({ kind }) => kind === "removed" || kind === "added")).toEqual([
    { kind: "removed", text: SENTENCES[1] },
    { kind: "added", text: REVISED[1] },
  ]);
  expect(fallen).toEqual([{ id: "e1", quotation: SENTENCES[1], now: expect.stringContaining("15%") }]);
  expect(dependants).toMatchObject([{ path: "synthesis/silt.md", lines: [1] }]);
});

test("the new text is kept beside the old, flags are listed, and undo takes both back", async () => {
  const scratch = await wiki();
  const before = scratch.snapshot();
  await standInWeb(() => article(REVISED));
  expect((await scratch.cli("refresh", VALE.key, "--yes", "--flag")).status).toBe(0);
  const original = `raw/${VALE.key}/original.txt`;
  expect(scratch.snapshot()[original]).toBe(before[original]);
  expect(scratch.read(`raw/${VALE.key}/${VALE.key}.copy-2.clip.md`)).toContain("15%");
  const { findings } = await checkWiki(await scratch.open.scratch());
  expect(findings.filter(({ severity }) => severity !== "info").map(({ code, path }) => `${code} ${path}`)).toEqual([
    `marked-statement ${VALE.page}`,
    "marked-statement synthesis/silt.md",
  ]);
  expect(scratch.read(VALE.page)).toContain(`^e1\n\n==⚠ changed on the web: ${VALE.key}==\n`);
  expect((await refresh(scratch))[0].status).toBe("unchanged");
  await scratch.cli("undo");
  expect(scratch.snapshot()).toEqual(before);
});

test("a page that is gone is flagged once, on its own page alone", async () => {
  const scratch = await wiki();
  await standInWeb(() => ({ status: 410 }));
  const flag = acceptRefresh(await refresh(scratch), { keep: true, flag: true });
  expect([...(await scratch.run(flag)).plan.direct]).toEqual([VALE.page]);
  expect((await scratch.run(flag)).entry).toBeNull();
});

test("a device that has only the readable copy compares with that", async () => {
  const scratch = await wiki();
  scratch.remove(`raw/${VALE.key}/original.txt`);
  await standInWeb(() => article());
  expect((await refresh(scratch))[0].status).toMatch(/unchanged|cosmetic/);
});

test("a source is due by age, until it is found the same", async () => {
  const scratch = await wiki();
  const web = await standInWeb(() => article());
  const due = (today, ...flags) => scratch.cli("refresh", "--due", "--today", today, ...flags);
  expect((await due("2031-06-01")).out).toContain("No web source is due");
  expect(await due("2031-09-01", "--offline")).toMatchObject({ status: 1, out: expect.stringContaining("unknown") });
  await due("2031-09-01");
  await due("2031-09-02");
  expect(web.requests).toHaveLength(1);
  expect((await scratch.cli("refresh", "--filter", "author:nobody")).out).toContain("No web source matches");
  expect((await scratch.cli("refresh", "--yes")).status).toBe(2);
});

test.each([
  ["2", /unchanged|cosmetic/],
  ["3", "changed"],
])("a formula in a drawn box, kept with the index 2 and served with %s", async (served, status) => {
  const box = (index) =>
    `<svg><foreignObject><span>Whenever <math><semantics><msub><mi>λ</mi> <mn>${index}</mn></msub> <annotation encoding="application/x-tex">\\lambda_{${index}}</annotation></semantics></math> is small, the mud settles before the next tide comes in.</span></foreignObject></svg>`;
  const scratch = await newWiki();
  await scratch.ingest(clipOfArticle({ body: `${[...SENTENCES, box(2)].join("\n\n")}\n` }));
  await standInWeb(() => article([...SENTENCES, box(served)]));
  expect((await refresh(scratch))[0].status).toMatch(status);
});
