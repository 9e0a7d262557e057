import { gzipSync } from "node:zlib";
import { ingestCollection } from "../../../../src/core/intake/collections/ingest";
import { DUMP_START, collectingWiki, dump, dumpPage, reasons, statuses } from "./support";

/** Two bzip2 streams end to end, as a multistream dump is. */
const BZIP2 = Buffer.from(
  "QlpoOTFBWSZTWYSN8owAAAqfgEAB4AUBAAgAJq/dwCAAcFAAAGTIEqbVTwKaaG9BT1NxmkIVhUqimkBPkvHwrH2QpNMyanAjR8M2ZljB1nly5vWq3NnA7DW2IXlDLpJ4RH/kpM0TB6Y7F3JFOFCQhI3yjEJaaDkxQVkmU1lKbAPXAAAMH4BAAdAFAQAIACav3cAgAHBQAABkyBKnpT1NpTRozBT1HnEAUlQVER6aUpsRXLtt1uNupmDPUUQTat0sQcFyuPdi5rMWNHB2iNE3PDsJumbuTn4d0tixCP4u5IpwoSCU2Aeu",
  "base64",
);
const SILT = dumpPage(
  1,
  "Silt",
  "'''Silt''' is finer than [[Sand|coarse sand]] &amp; coarser than clay.&lt;ref&gt;Vale&lt;/ref&gt;",
);
const at = (location) => ({ adapter: "mediawiki-dump", location });

test("takes the latest revision of each article, and says what it left", async () => {
  const wiki = await collectingWiki();
  const later =
    "<revision><id>99</id><timestamp>2021-01-01T00:00:00Z</timestamp><text>Sand is coarse and gritty.</text></revision>";
  const pages = [
    SILT,
    dumpPage(2, "Sand", "Sand is soft.", { more: later }),
    dumpPage(3, "Mud", "#REDIRECT [[Silt]]", { more: '<redirect title="Silt" />' }),
    dumpPage(4, "Talk:Silt", "Hello.", { ns: 1 }),
  ];
  wiki.write("../silt.xml.gz", gzipSync(dump(...pages)));
  const account = await wiki.bring(at("../silt.xml.gz"));
  expect(account.items.map(({ id, revision }) => `${id} ${revision}`)).toEqual(["1 10", "2 99"]);
  expect(reasons(account)).toEqual(["1 It is a redirect.", "1 It is in another namespace."]);
  const { key } = account.items[0];
  expect(await wiki.work(key)).toMatchObject({ url: "https://silt.example/wiki/Silt", date: "2020-02-03" });
  wiki.remove("../cache");
  expect(await wiki.verdict(key, "Silt is finer than coarse sand & coarser than clay")).toBe("found");
  expect(statuses(await wiki.bring({ ...at("../silt.xml.gz"), namespaces: ["0", "1"] }))).toEqual(["new Talk:Silt"]);
});

test("reads every stream of a bzip2 file, and refuses one that is not", async () => {
  const wiki = await collectingWiki();
  wiki.write("../silt.xml.bz2", BZIP2);
  expect(statuses(await wiki.bring(at("../silt.xml.bz2")))).toEqual(["new Silt", "new Sand"]);
  wiki.write("../bad.xml.bz2", "Not packed at all");
  await expect(wiki.bring(at("../bad.xml.bz2"))).rejects.toThrow("damaged or cut short");
});

test("a dump without end is read only as far as the limit", async () => {
  const wiki = await collectingWiki();
  async function* stream() {
    yield Buffer.from(DUMP_START);
    for (let id = 1; ; id++)
      for (const byte of Buffer.from(dumpPage(id, `Björn ${id}`, "Text."))) yield Uint8Array.of(byte);
  }
  const { result } = await wiki.run(ingestCollection({ ...at("endless.xml"), limit: 2 }, { stream }));
  expect([statuses(result), result.stoppedAt]).toEqual([["new Björn 1", "new Björn 2"], 2]);
});

test("a dump that is cut short keeps its whole pages, and the full one goes on", async () => {
  const wiki = await collectingWiki();
  const whole = dump(SILT, dumpPage(2, "Sand", "Sand is coarse."));
  wiki.write("../silt.xml", whole.slice(0, -45));
  expect(await wiki.bring(at("../silt.xml"))).toMatchObject({
    items: [{ id: "1" }],
    cut: expect.stringContaining("ends in the middle"),
  });
  expect(wiki.read("collections/silt.md")).toContain("unfinished: true");
  wiki.write("../silt.xml", whole);
  expect(await wiki.bring(at("../silt.xml"))).toMatchObject({ items: [{ id: "2" }], unchanged: 1, cut: null });
  expect(wiki.read("collections/silt.md")).not.toContain("unfinished");
});

test.each(["<feed><entry/></feed>", "plain words", ""])("%j is no dump", async (text) => {
  const wiki = await collectingWiki();
  wiki.write("../other.xml", text);
  await expect(wiki.bring(at("../other.xml"))).rejects.toThrow("not a MediaWiki dump");
});
