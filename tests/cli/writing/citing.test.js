import { join } from "node:path";
import { setProperties } from "../../../src/core/markdown/properties";
import { MOOR, VALE, stockedWiki } from "../../support/wiki";

test("reference prints one line for each work, in the order given", async () => {
  const wiki = await stockedWiki();
  expect((await wiki.cli("reference", "10.5555/silt.4", MOOR.key)).out).toBe(
    "Vale, I. (2021). Tidal transport of fine silt. https://doi.org/10.5555/silt.4\nMoor, B. (2019). Sand waves under a rising sea.\n",
  );
  expect((await wiki.cli("reference", "gone")).status).toBe(2);
});

test("open prints the PDF, else the clip, else the address, and refuses a work with none", async () => {
  const wiki = await stockedWiki();
  const opened = async (key) => (await wiki.cli("open", key, "--json")).json;
  wiki.write("papers/vale.pdf", "%PDF-1.4");
  wiki.edit(VALE.page, (text) => setProperties(text, { pdf: "[[vale.pdf]]" }));
  expect((await wiki.cli("open", VALE.key)).out).toBe(`${join(wiki.root, "papers/vale.pdf")}\n`);
  wiki.remove("papers");
  expect(await opened(VALE.key)).toMatchObject({
    kind: "clip",
    path: `raw/${VALE.key}/${VALE.key}.clip.md`,
    url: null,
  });
  wiki.remove("raw");
  expect(await opened(VALE.key)).toMatchObject({ kind: "address", path: null, url: "https://doi.org/10.5555/silt.4" });
  expect(await wiki.cli("open", MOOR.key)).toMatchObject({
    status: 2,
    error: expect.stringContaining("not on this device"),
  });
});

test("page makes an author's page, and a dry run does not", async () => {
  const wiki = await stockedWiki();
  await wiki.cli("page", "author", "Ida", "Vale", "--dry-run");
  expect(wiki.has("authors")).toBe(false);
  expect((await wiki.cli("page", "author", "vale", "--json")).json.path).toBe("authors/ida-vale.md");
  expect((await wiki.cli("page", "editor", "vale")).status).toBe(2);
});
