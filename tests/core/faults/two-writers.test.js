import { MOOR, VALE } from "../../support/wiki";
import { MUD, OWN_WORDS, annotatedWiki, litterOf, lostOf } from "./scenes";

// Each run of the command line has a host and a lease of its own, as a process has.

test("two runs that ingest one inbox at once add its paper once", async () => {
  const scratch = await annotatedWiki();
  const runs = await Promise.all([scratch.cli("ingest", "--json"), scratch.cli("ingest", "--json")]);
  expect(runs.flatMap(({ json }) => json.results)).toMatchObject([{ status: "added", key: MUD.key }]);
  expect([(await scratch.load()).sources.length, litterOf(scratch)]).toEqual([3, []]);
});

test("two runs that change one page at once both take effect", async () => {
  const scratch = await annotatedWiki();
  const runs = await Promise.all([scratch.cli("rekey", VALE.key, "silt"), scratch.cli("merge", VALE.key, MOOR.key)]);
  expect(runs.map(({ status }) => status)).toEqual([0, 0]);
  expect((await scratch.load()).sources.map(({ key }) => key)).toEqual(["silt"]);
  expect([lostOf(scratch, OWN_WORDS), await scratch.deadLinks()]).toEqual([[], []]);
});
