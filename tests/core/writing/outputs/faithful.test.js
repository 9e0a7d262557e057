import { gaps } from "../../../../src/core/writing/outputs/parts/reservations";
import { sentenceOn } from "../../../../src/core/writing/outputs/parts/telling";
import { clip } from "../../../support/wiki";
import { findings, made, seen, set, shelf } from "./shelf";

const told = (text) =>
  sentenceOn(
    { quote: (_, words) => `“${words}”` },
    { source: { work: { authors: [], editors: [], etAl: true } } },
    { text },
    "write",
  );

test.each([
  "In this subgroup, we found that mortality doubled",
  "For these patients, surgery halved mortality",
  "The previous study showed that flux fell",
  "The preliminary results suggest that flux fell",
  "Our previous work showed a fall in flux",
  "In a future study, we aim to measure flux",
  "The aim of our earlier study was to measure flux",
  "The secondary aim was to measure flux",
  "The goal of the policy was to cut dredging",
])("an opening that bears on the claim stays in the quotation: %s", (text) => {
  expect(told(`${text}.`)).toBe(`They write: “${text}”.`);
});

test.each([
  ["We previously showed that flux fell.", "They “previously showed that flux fell”."],
  ["In this cohort study, we found that flux fell.", "They report that “flux fell”."],
  ["For this reason, we aimed to measure flux.", "They set out to “measure flux”."],
  ["This systematic review aims to weigh the trials.", "They set out to “weigh the trials”."],
])("an opening that only names the paper is cut: %s", (text, sentence) => {
  expect(told(text)).toBe(sentence);
});

test("a chain is one of descent only when every step was recorded as one", async () => {
  const wiki = await shelf();
  const chain = ":** Moor 2012 → Vale and Chen 2019 → Diaz et al. 2022";
  expect((await made(wiki, "timeline")).text).toContain(`Each cites or builds on the one before${chain}`);
  set(wiki, "vale2019tidal", "extends: [moor2012sand]");
  expect((await made(wiki, "timeline")).text).toContain(`A line of descent${chain}`);
});

test("a sentence on another work of the same author is not shown as being on this one", async () => {
  const wiki = await shelf();
  const body = "## Introduction\n\nThe work of Moor (2008) and Ek (2012) was badly flawed in its design.\n";
  await wiki.ingest(clip({ title: "Ice in an estuary", author: ["Uma Hart"], published: "2025-01-01", body }));
  set(wiki, "hart2025ice", "cites: [moor2012sand]");
  const { text } = await made(wiki, "timeline");
  expect(text).toContain("Cited by Vale and Chen 2019 and Hart 2025.");
  expect(text).not.toContain("badly flawed");
});

test("a span of years says how many papers have none", async () => {
  const wiki = await shelf();
  wiki.write("sources/anon.md", "---\ncitekey: anon\ntitle: Notes on dredging\n---\n");
  expect((await made(wiki, "summary")).text).toContain("From 6 papers (2012–2024, 1 undated)");
});

test("a subject is not called dated while a recent paper on it stands in another theme", () => {
  const [old, recent] = [2001, 2024].map((year) => ({ stands: true, source: { work: { year } } }));
  const gapsWith = (onSubject) =>
    gaps({
      text: String,
      material: { wanted: [], papers: [old, recent], themes: [{ name: "Sonar", papers: [old], onSubject }] },
    });
  expect(gapsWith([old])).toEqual(["- Nothing here on **Sonar** is later than 2001."]);
  expect(gapsWith([old, recent])).toEqual([]);
});

test.each(["summary", "timeline"])("in a %s, a note under a row never ends up under another paper", async (kind) => {
  const wiki = await shelf();
  const { path } = await made(wiki, kind);
  wiki.edit(path, (text) => text.replace(/^- .*Reed and Ash.*\n(\t.*\n)*/m, "$&\t- I doubt this one.\n"));
  await wiki.cli("trash", "reed2024settling");
  await wiki.ingest(clip({ title: "Crabs of a salt marsh", author: ["Uma Hart"], published: "2024-05-01" }));
  const { text } = await made(wiki, kind);
  expect(text).toMatch(/^- Reed and Ash 2024.*\n(\t.*\n)*\t- I doubt this one/m);
  expect(text).toContain("Hart 2024");
  expect((await made(wiki, kind)).written).toEqual([]);
});

test("a warning that the user highlighted is not taken for the wiki's mark", async () => {
  const wiki = await shelf();
  const { path } = await made(wiki, "summary");
  wiki.edit(path, (text) => text.replace(/^- .*Root mass.*/m, "$& ==⚠ ask Eva about this=="));
  set(wiki, "gale2015roots", "read: unread");
  expect((await made(wiki, "summary")).text).toContain("ask Eva about this");
});

test("an output is still known after its key or its term was renamed, or the term moved", async () => {
  const wiki = await shelf();
  const picked = await made(wiki, "summary", "--keys", "vale2019tidal,gale2015roots");
  const { path } = await made(wiki, "summary", "--concept", "estuary");
  await wiki.cli("rekey", "vale2019tidal", "avale");
  expect((await made(wiki, "summary", "--keys", "avale,gale2015roots")).path).toBe(picked.path);

  await wiki.cli("vocab", "edit", "systems", "estuary", "--slug", "ria", "--canonical", "Ria", "--axis", "entities");
  expect(await findings(wiki)).toEqual([]);
  expect((await wiki.cli("remake", path)).status).toBe(0);
  expect(seen(wiki.read(path))).toContain("# Summary: Ria\n");
  expect((await made(wiki, "summary", "--concept", "ria")).path).toBe(path);
});

test("a project is the same in any case", async () => {
  const wiki = await shelf();
  await wiki.cli("project", "new", "Thesis", "--goal", "Finish");
  set(wiki, "gale2015roots", "projects: [Thesis]");
  const { path, text } = await made(wiki, "summary", "--project", "thesis");
  expect(text).toContain("# Summary: Thesis");
  expect((await made(wiki, "summary", "--project", "Thesis")).path).toBe(path);
});
