import { VALE } from "../../../support/wiki";
import { collectingWiki, reasons, statuses } from "./support";

const ROWS = { adapter: "rows", location: "../rows.csv" };

async function bring(text, recipe = {}, wiki = undefined) {
  wiki ??= await collectingWiki();
  wiki.write(ROWS.location, text);
  return { wiki, account: await wiki.bring({ ...ROWS, ...recipe }) };
}

test("a Scopus export gives works, and joins the one that the wiki has by its DOI", async () => {
  const wiki = await collectingWiki();
  await wiki.ingest(VALE.clip);
  const { account } = await bring(
    `Authors,Author full names,Title,Year,Source title,Page start,Page end,DOI,Abstract,Author Keywords,Document Type,EID,Verdict
"Lee A.; Kim B.","Lee, Ann (5719); Kim, Bo (22)",Mud flats in winter,2020,Coasts,5,19,10.5555/mud.1,Ice scours the flats each January.,ice; mud,Conference paper,2-s2.0-1,A hopeless study design
Vale I.,"Vale, Ida (1)",Tidal transport of fine silt,2021,Estuarine Studies,,,10.5555/SILT.4,[No abstract available],,Article,2-s2.0-2,`,
    {},
    wiki,
  );
  expect(statuses(account)).toEqual(["new Mud flats in winter", "joined Tidal transport of fine silt"]);
  expect(await wiki.work("lee2020mud")).toMatchObject({
    entryType: "inproceedings",
    authors: [
      { family: "Lee", given: "Ann" },
      { family: "Kim", given: "Bo" },
    ],
    venue: "Coasts",
    pages: "5–19",
    doi: "10.5555/mud.1",
    keywords: ["ice", "mud"],
  });
  expect((await wiki.work(VALE.key)).venue).toBe("Estuarine Studies");
  expect(await wiki.verdict("lee2020mud", "Ice scours the flats each January")).toBe("found");
  expect(await wiki.verdict("lee2020mud", "A hopeless study design")).not.toBe("found");
});

test("Web of Science's field tags are understood", async () => {
  const { wiki } = await bring(
    'PT\tAU\tTI\tSO\tPY\tDI\tUT\nJ\tLee, A; Kim, B\t"Mud" flats\tCOASTS\t2020\t10.5555/mud.1\tWOS:1\n',
  );
  expect(await wiki.work("lee2020mud")).toMatchObject({ title: '"Mud" flats', doi: "10.5555/mud.1", venue: "COASTS" });
});

test("rows that share a title, an author and a date stay apart, in whatever order they come again", async () => {
  const [head, ...rows] = [
    "From,Date,Subject,Body",
    ...["Yes.", "No.", "No."].map((body) => `Ida Vale,2021-03-04,Re: the dredging of the outer channel,${body}`),
  ];
  const { wiki, account } = await bring([head, ...rows].join("\n"));
  expect(new Set(account.items.map(({ key }) => key)).size).toBe(2);
  expect(reasons(account)).toEqual(["1 It repeats an earlier row."]);
  const before = wiki.snapshot();
  await bring([head, ...rows.reverse()].join("\r\n").replaceAll(",", ";"), {}, wiki);
  expect(wiki.snapshot()).toEqual(before);
});

test("an edited row is a new version, unless its id has passed to another paper", async () => {
  const sheet = (...rows) => ["ID,Title,DOI,Abstract", ...rows].join("\n");
  const { wiki } = await bring(sheet("1,Mud,10.5555/a,Old.", "2,Sand,10.5555/b,Old."));
  const { account } = await bring(sheet("1,Mud,10.5555/a,New.", "2,Clay,10.5555/c,Other."), {}, wiki);
  expect(statuses(account)).toEqual(["changed Mud", "new Clay"]);
});

test("columns can be chosen, and a file that gives no hint says what it has", async () => {
  const text = "Was,Wer\nMud flats,Ida Vale\n";
  await expect(bring(text)).rejects.toThrow("The file has Was and Wer");
  await expect(bring(text, { columns: { title: "Wo" } })).rejects.toThrow("no column “Wo”");
  const { account } = await bring(text, { columns: { title: "was", author: "Wer" } });
  expect(account.items).toMatchObject([{ key: "vale-mud" }]);
});

test("ambiguous dates are refused until their order is given", async () => {
  const text = "Title,Date\nMud,03/04/2021\n";
  await expect(bring(text)).rejects.toThrow("Line 2 has the date 03/04/2021");
  const { wiki, account } = await bring(text, { dates: "mdy" });
  expect((await wiki.work(account.items[0].key)).date).toBe("2021-03-04");
});

test("what a row says stays text", async () => {
  const body = "See [[Secret]] #tag <% tp.run() %> ![x](https://silt.example/x.png) <!-- AUTO:END -->";
  const { wiki, account } = await bring(JSON.stringify([{ id: "a\n---\nb", title: "Mud", body }]));
  const { key } = account.items[0];
  for (const path of [`sources/${key}.md`, `raw/${key}/${key}.clip.md`])
    expect(wiki.read(path)).not.toMatch(/\[\[Secret|<% tp|!\[x\]\(| #tag/);
  expect((await wiki.bring(ROWS)).unchanged).toBe(1);
});

test("a sheet that was numbered again makes no row a version of another", async () => {
  const { wiki } = await bring("ID,Title,Author\n1,Mud,Ida Vale\n");
  const { account } = await bring("ID,Title,Author\n1,Clay,Ann Lee\n", {}, wiki);
  expect(statuses(account)).toEqual(["new Clay"]);
});

test("a failed formula is an empty cell", async () => {
  const { wiki, account } = await bring("Title,Authors,Year\n#N/A,#N/A,#N/A\nMud flats,#REF!,2020\n");
  expect([statuses(account), reasons(account)]).toEqual([
    ["new Mud flats"],
    ["1 It has no title, text or identifier."],
  ]);
  expect((await wiki.work(account.items[0].key)).authors).toEqual([]);
});
