// Plays recorded replies of the services through the real client and adapters, with no network.
// Usage: node benchmarks/replies.mjs FOLDER [--show]
// FOLDER holds <service>/<name>.json, each {request: {method, url}, status, headers, body}.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { load } from "./load.mjs";
import { PLAYS, faultsOf } from "./replies-expected.mjs";

const SECRETS = ["reader@example.org", "an-invented-key"];
const MISSING = { status: 404, body: "" };

const [folder, flag] = process.argv.slice(2);
if (!folder || !existsSync(folder)) {
  console.error("Usage: npm run eval:replies -- FOLDER [--show]");
  process.exit(2);
}

const core = load("core/services", "core/services/client", "core/services/failure", "core/task");

/** Its host has no network: `recordingFor` picks the recording that answers each address. */
function clientOver(recordingFor) {
  let now = 0;
  const get = async (url) => {
    const { status, headers = {}, body } = recordingFor(new URL(url));
    const named = Object.entries(headers).map(([name, value]) => [name.toLowerCase(), String(value)]);
    return { status, headers: Object.fromEntries(named), body: new TextEncoder().encode(body) };
  };
  const outside = { get, post: get, credentials: () => ({ contact: SECRETS[0], openalex: SECRETS[1] }) };
  const clock = { now: () => now, wait: async (time) => void (now += time) };
  return new core.ServiceClient({ outside, clock }, core.unwatched);
}

async function outcomeOf(play, recording, siblings) {
  let isFirst = true;
  const client = clientOver((url) => {
    const linked = siblings.find(({ request }) => new URL(request.url).pathname === url.pathname);
    const answer = isFirst || recording.status >= 400 ? recording : (linked ?? MISSING);
    isFirst = false;
    return answer;
  });
  const service = core.SERVICES[play.service];
  try {
    if (play.copiesOf) return await core.unpaywallCopies(client, play.copiesOf);
    if (play.search) return await service.search(client, play.search);
    return await service.lookUp(client, play.identifiers);
  } catch (error) {
    if (error instanceof core.ServiceFailure) return [error];
    throw error;
  }
}

const totals = { ok: 0, FAIL: 0, "not played": 0, works: 0 };
for (const [name, playOf] of Object.entries(PLAYS).filter(([name]) => existsSync(join(folder, name)))) {
  const files = readdirSync(join(folder, name)).filter((file) => file.endsWith(".json"));
  const recordings = files.sort().map((file) => JSON.parse(readFileSync(join(folder, name, file), "utf8")));
  for (const [index, recording] of recordings.entries()) {
    const isRedirect = recording.status >= 300 && recording.status < 400;
    const play = isRedirect ? "a redirect, recorded without its target" : playOf(recording, recordings);
    const line = (verdict, words) => {
      totals[verdict]++;
      console.log(`${verdict.padEnd(10)} ${`${name}/${files[index]}`.padEnd(48)} ${words}`);
    };
    if (typeof play === "string") {
      line("not played", play);
      continue;
    }
    const outcome = await outcomeOf(play, recording, recordings);
    const faults = faultsOf(play, outcome, SECRETS);
    const kinds = outcome.map((one) => (one instanceof Error ? "failure" : one.work ? "work" : one.url ? "copy" : one));
    const counts = [...new Set(kinds)].map((kind) => `${kind} ×${kinds.filter((one) => one === kind).length}`);
    totals.works += kinds.filter((kind) => kind === "work").length;
    line(
      faults.length > 0 ? "FAIL" : "ok",
      `${recording.status} → ${[counts.join(", ") || "nothing", ...faults].join("; ")}`,
    );
    if (flag === "--show") console.dir(outcome, { depth: 4, maxArrayLength: 4, maxStringLength: 400 });
  }
}
const played = totals.ok + totals.FAIL;
console.log(
  `\n${totals.ok} of ${played} as expected, holding ${totals.works} works; ${totals["not played"]} not played.`,
);
process.exitCode = totals.FAIL > 0 || played === 0 ? 1 : 0;
