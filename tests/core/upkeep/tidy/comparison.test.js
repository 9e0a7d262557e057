import { compare } from "../../../../src/core/upkeep/tidy/comparison";
import { extract, groupsIn, wikiOf } from "./pages";

test("extracts, parts read and the user's own properties are compared", async () => {
  const wiki = await wikiOf({
    a: { read_parts: "§2", extracts: extract("Flux fell.", "e1"), yaml: "rating: 3\nshelf: B4\n" },
    b: { read_parts: "§3", extracts: extract("Mud stays.", "e1"), yaml: "rating: 5\nshelf: B4\n" },
  });
  const [{ pages }] = await groupsIn(wiki);
  const rows = await compare(await wiki.open.scratch(), pages);
  expect(rows.filter(({ differs }) => differs).map(({ label, values }) => [label, ...values])).toEqual([
    ["Parts read", "§2", "§3"],
    ["Extracts", "1 extract, 1 only here", "1 extract, 1 only here"],
    ["rating", "3", "5"],
  ]);
  expect(rows.map(({ label }) => label)).not.toContain("shelf");
});
