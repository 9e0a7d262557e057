import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { runJob } from "../../../../src/core/discovery/assist/job";
import { compileJob } from "../../../../src/core/discovery/assist/paper/job";
import { listWaiting } from "../../../../src/core/discovery/assist/waiting";
import { Cancelled } from "../../../../src/core/task";
import { MODEL, completion, withModel } from "../../../support/model";
import { standInWeb } from "../../../support/web";
import { HALE, REED, VALE, honest, library } from "./library";

const KEY = "sk-very-secret-key-1234";
const READY = '{"reply": "ready"}';
const LIGHT = ["compile", "--light", "--yes"];
const isCompiled = (wiki, { page }) => wiki.read(page).includes("## Summary");

async function tested(url, reply, environment) {
  const wiki = await library();
  Object.assign(wiki.environment, MODEL, { LITWIKI_MODEL_URL: url, LITWIKI_MODEL_KEY: KEY }, environment);
  const { requests } = await standInWeb(() => reply);
  const result = await wiki.cli("test-model");
  return {
    ...result,
    url: requests[0]?.url.href,
    headers: requests[0]?.headers,
    body: JSON.parse(requests[0]?.body ?? "null"),
  };
}

test("OpenAI gets the newer name for the cap, and other servers the older", async () => {
  const own = await tested("https://api.openai.com/v1/", completion(READY));
  expect(own).toMatchObject({
    status: 0,
    url: "https://api.openai.com/v1/chat/completions",
    headers: { authorization: `Bearer ${KEY}` },
  });
  expect(Object.keys(own.body)).toEqual(["model", "messages", "response_format", "max_completion_tokens"]);
  const other = await tested(
    "https://openrouter.ai/api/v1",
    completion(`<think>Hm.</think>\n\`\`\`json\n${READY}\n\`\`\``),
  );
  expect(other).toMatchObject({ status: 0, body: { max_tokens: 10_000, provider: { require_parameters: true } } });
});

test("Ollama is asked by its own route, with a window and no silent cutting", async () => {
  const reply = { json: { message: { content: READY }, done: true, done_reason: "stop" } };
  expect(await tested("http://localhost:11434/v1", reply)).toMatchObject({
    status: 0,
    url: "http://localhost:11434/api/chat",
    body: { stream: false, truncate: false, shift: false, options: { num_ctx: 8192 }, format: { required: ["reply"] } },
  });
});

test("Anthropic is asked without sampling settings or limits in the schema, and its thinking is passed over", async () => {
  const content = [
    { type: "thinking", thinking: "Hm." },
    { type: "text", text: READY },
  ];
  const { body, ...sent } = await tested("https://api.anthropic.com", { json: { content, stop_reason: "end_turn" } });
  expect(sent).toMatchObject({
    status: 0,
    url: "https://api.anthropic.com/v1/messages",
    headers: { "x-api-key": KEY, "anthropic-version": "2023-06-01" },
  });
  expect(Object.keys(body)).toEqual(["model", "max_tokens", "system", "messages", "output_config"]);

  const wiki = await library();
  Object.assign(wiki.environment, MODEL, { LITWIKI_MODEL_PROVIDER: "anthropic" });
  const { requests } = await standInWeb(() => ({ json: { content, stop_reason: "max_tokens" } }));
  expect((await wiki.cli(...LIGHT, HALE.key)).out).toContain("cut off");
  expect(requests[0].body).not.toContain("maxItems");
});

test.each([
  [{ status: 401, json: { error: { message: `Wrong key ${KEY}` } } }, "does not accept the key"],
  [{ status: 400, json: [{ error: { message: `Bad request with ${KEY}` } }] }, "status 400: Bad request with …"],
  [{ status: 404, json: { error: 'model "toy" not found' } }, "Check the address"],
  [{ status: 429, json: { error: { code: "insufficient_quota" } } }, "out of credit"],
  [{ json: { error: { message: "Provider down" } } }, "an error: Provider down"],
  [{ status: 200, body: "<html>" }, "something other than JSON"],
])("a failure is named, and never with the key: %j", async (reply, message) => {
  const { status, error } = await tested(MODEL.LITWIKI_MODEL_URL, reply);
  expect([status, error]).toEqual([2, expect.stringContaining(message)]);
  expect(error).not.toContain(KEY);
});

test("a key that the server repeats reaches neither the vault nor the cache", async () => {
  const wiki = await library();
  await withModel(wiki, ({ citing }) => ({ takeaways: [citing("silt flux", `Silt flux and tidal range ${KEY}`)] }), {
    LITWIKI_MODEL_KEY: KEY,
  });
  await wiki.cli(...LIGHT);
  const files = readdirSync(wiki.base, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes(KEY))).toEqual([]);
  expect(isCompiled(wiki, HALE)).toBe(true);
});

test.each([
  ["cut off", completion('{"gist": [', "length")],
  ["not the JSON", completion("Certainly! Here is a summary.")],
  ["not the JSON", completion({ gist: [] })],
  ["refused", { json: { choices: [{ message: { content: null, refusal: "No." }, finish_reason: "stop" }] } }],
  ["busy", { status: 429, headers: { "retry-after": "0" } }],
  ["cannot be reached", "drop"],
])(
  "a reply that is “%s” costs its paper alone, and the next run asks only for what is missing",
  async (message, reply) => {
    const wiki = await library();
    const page = wiki.read(VALE.page);
    let isMended = false;
    const { requests } = await withModel(wiki, (question) =>
      !isMended && question.name === "paper_overview" && question.text.includes("Tidal transport")
        ? reply
        : honest(question),
    );
    const { status, out } = await wiki.cli("compile", "--yes", "--no-concepts");
    expect([status, out]).toEqual([1, expect.stringMatching(new RegExp(`${VALE.key}: .*${message}`))]);
    expect([wiki.read(VALE.page), isCompiled(wiki, REED), isCompiled(wiki, HALE)]).toEqual([page, true, true]);
    [isMended, requests.length] = [true, 0];
    await wiki.cli("compile", "--yes", "--no-concepts");
    expect([requests.length, isCompiled(wiki, VALE)]).toEqual([1, true]);
  },
);

test.each([
  [undefined, 3],
  ["1", 1],
])("with %s as the setting, %i run at once", async (setting, expected) => {
  const wiki = await library();
  let [underWay, most, release] = [0, 0];
  const allIn = new Promise((resolve) => (release = resolve));
  const hold = async (question) => {
    most = Math.max(most, ++underWay);
    if (underWay === expected) release();
    await allIn;
    await new Promise((resolve) => setTimeout(resolve, 20));
    return (underWay--, honest(question));
  };
  await withModel(wiki, hold, { LITWIKI_MODEL_PARALLEL: setting });
  await wiki.cli(...LIGHT);
  expect(most).toBe(expected);
});

test("a cap stops the batch, and keeps what was done", async () => {
  const wiki = await library();
  const { requests } = await withModel(wiki, honest, { LITWIKI_MODEL_PARALLEL: "1" });
  const { json } = await wiki.cli(...LIGHT, "--cap", "1900", "--json");
  expect([requests.length, json.proposals.length, json.untried]).toEqual([1, 1, 1]);
  expect(json.failures[0].message).toContain("cap of 1900 tokens");
});

test("after a cancel, what was finished waits in Review for a new process, and is not paid for twice", async () => {
  const wiki = await library();
  const { requests } = await withModel(wiki, honest, { LITWIKI_MODEL_PARALLEL: "1" });
  const before = wiki.snapshot();
  const step = async (label, done) => {
    if (label === "Compiling" && done === 2) throw new Cancelled();
  };
  const job = compileJob((await wiki.load()).sources, { light: true });
  await expect(runJob(await wiki.open.scratch({ step }), job)).rejects.toThrow(Cancelled);
  wiki.restart();
  expect([(await listWaiting(wiki.host.cache)).length, wiki.snapshot()]).toEqual([2, before]);
  await wiki.cli(...LIGHT);
  expect([requests.length, await listWaiting(wiki.host.cache)]).toEqual([3, []]);
});

test("--offline sends nothing", async () => {
  const wiki = await library();
  const { requests } = await withModel(wiki, honest);
  expect((await wiki.cli(...LIGHT, "--offline")).out).toContain("--offline forbids");
  expect(requests).toEqual([]);
});
