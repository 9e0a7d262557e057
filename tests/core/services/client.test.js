import { lookup } from "node:dns/promises";
import { createServer } from "node:http";
import { isPrivateHost, webAddress } from "../../../src/core/services/addresses";
import { Cancelled } from "../../../src/core/task";
import { standInWeb, testClient } from "../../support/web";

const SILT = { title: "Silt Index", pause: 20_000 };
const API = "https://api.example.org/works";
const inTurn = (...replies) => standInWeb(() => (replies.length > 1 ? replies.shift() : replies[0]));

/** It moves only when the client waits. */
function stillClock(now = Date.UTC(2031, 4, 6)) {
  return { now: () => now, wait: async (milliseconds) => void (now += milliseconds) };
}

/** The seconds between one request and the next, by the client's own clock. */
async function gapsOf(replies, work) {
  const [clock, times] = [stillClock(), []];
  await standInWeb(() => replies[times.push(clock.now()) - 1] ?? { body: "ok" });
  await work(testClient({ clock }));
  return times.slice(1).map((time, index) => (time - times[index]) / 1000);
}

test("requests to one service keep its pace, also when they are made at once", async () => {
  const gaps = await gapsOf([], (client) => Promise.all([1, 2, 3].map(() => client.ask(SILT, API))));
  expect(gaps).toEqual([20, 20]);
});

test("a slower pace that the service states is kept to", async () => {
  const headers = { "x-rate-limit-limit": "1", "x-rate-limit-interval": "40s" };
  const gaps = await gapsOf([{ headers }], (client) => Promise.all([1, 2].map(() => client.ask(SILT, API))));
  expect(gaps).toEqual([40]);
});

test("a busy service is asked again when it says", async () => {
  const gaps = await gapsOf([{ status: 429, headers: { "retry-after": "50" } }], async (client) => {
    expect((await client.ask(SILT, API)).status).toBe(200);
  });
  expect(gaps).toEqual([50]);
});

test.each(["3600", "Tue, 06 May 2031 01:00:00 GMT"])(
  "told to come back at %s, it says so and sends nothing until then",
  async (value) => {
    const web = await inTurn({ status: 503, headers: { "retry-after": value } }, { body: "ok" });
    const clock = stillClock();
    const client = testClient({ clock });
    for (let tries = 0; tries < 2; tries++) await expect(client.ask(SILT, API)).rejects.toThrow("wait of 60 minutes");
    expect(web.requests).toHaveLength(1);
    await clock.wait(3_600_000);
    expect((await client.ask(SILT, API)).status).toBe(200);
  },
);

test("a service that stays down is left alone after two items, and one bad item does not sink the rest", async () => {
  const web = await standInWeb(({ url }) => ({ status: url.pathname.endsWith("good") ? 200 : 504 }));
  const client = testClient();
  const ask = (id) =>
    client.ask(SILT, `${API}/${id}`).then(
      ({ status }) => status,
      ({ message }) => message,
    );
  const down = expect.stringContaining("Silt Index is busy or down");
  const answers = [];
  for (const id of ["bad", "good", "bad", "bad", "good"]) answers.push(await ask(id));
  expect(answers).toEqual([down, 200, down, down, down]);
  expect(web.requests).toHaveLength(10);
});

test("a spent budget stops the requests, until the user gives a key", async () => {
  const web = await inTurn({ status: 429 }, { body: "ok" });
  const spent = { message: "The budget is spent.", isPassing: true, closedFor: 3_600_000 };
  const contract = { ...SILT, finalError: ({ status }) => (status === 429 ? spent : null) };
  const environment = {};
  const client = testClient({ environment });
  for (let tries = 0; tries < 2; tries++) await expect(client.ask(contract, API)).rejects.toThrow("is spent");
  environment.LITWIKI_OPENALEX_KEY = "k";
  expect((await client.ask(contract, API)).status).toBe(200);
  expect(web.requests).toHaveLength(2);
});

test.each([400, 401, 403, 404])("status %i is an answer, and is not retried", async (status) => {
  const web = await inTurn({ status });
  expect((await testClient().ask(SILT, API)).status).toBe(status);
  expect(web.requests).toHaveLength(1);
});

test("an error that the contract calls final is not retried, whatever its status", async () => {
  const web = await inTurn({ status: 429 });
  const contract = { ...SILT, finalError: () => ({ message: "It needs a paid plan.", isPassing: false }) };
  await expect(testClient().ask(contract, API)).rejects.toThrow("It needs a paid plan.");
  expect(web.requests).toHaveLength(1);
});

test("a budget ends the requests of one run", async () => {
  const web = await inTurn({ body: "ok" });
  const [client, contract] = [testClient(), { ...SILT, budget: 2 }];
  await Promise.all([client.ask(contract, API), client.ask(contract, API)]);
  await expect(client.ask(contract, API)).rejects.toThrow("the limit for one run");
  expect(web.requests).toHaveLength(2);
});

test("a reply past the size cap is refused", async () => {
  await inTurn({ body: "x".repeat(200_000) });
  await expect(testClient().ask(SILT, API, { largest: 100_000 })).rejects.toThrow("sent more than");
});

test("a service that never answers times out, and a wait for one can be cancelled", async () => {
  await standInWeb(() => new Promise(() => {}));
  await expect(testClient().ask(SILT, API, { patience: 100 })).rejects.toThrow("did not answer within");
  let steps = 0;
  const task = { step: async () => (++steps > 1 ? Promise.reject(new Cancelled()) : undefined) };
  await expect(testClient({ task }).ask(SILT, API)).rejects.toBeInstanceOf(Cancelled);
});

test("offline, nothing is sent and the failure is a passing one", async () => {
  const web = await inTurn({ body: "ok" });
  await expect(testClient({ offline: true }).ask(SILT, API)).rejects.toMatchObject({ isPassing: true });
  expect(web.requests).toEqual([]);
});

test("a redirect to another host carries Accept, and not the key", async () => {
  const web = await inTurn({ status: 302, headers: { location: "https://data.example.net/x" } }, { body: "ok" });
  const reply = await testClient().ask(SILT, API, { headers: { Accept: "text/plain", Authorization: "Bearer k" } });
  expect(reply.url).toBe("https://data.example.net/x");
  expect(web.requests.map(({ headers }) => [headers.accept, headers.authorization])).toEqual([
    ["text/plain", "Bearer k"],
    ["text/plain", undefined],
  ]);
});

test("redirects without end are given up", async () => {
  await inTurn({ status: 302, headers: { location: "/again" } });
  await expect(testClient().download(API, "typed")).rejects.toThrow("redirects without end");
});

describe("private addresses", () => {
  test("one that the user typed is fetched, and the same one found in a reply is not", async () => {
    let hits = 0;
    const server = createServer((request, reply) => {
      hits++;
      reply.writeHead(request.url === "/on" ? 302 : 200, { location: "/" }).end();
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const address = `http://127.0.0.1:${server.address().port}`;
    try {
      expect((await testClient().download(address, "typed")).status).toBe(200);
      await expect(testClient().download(address, "found")).rejects.toThrow("a private address");
      await expect(testClient().download(`${address}/on`, "typed")).rejects.toThrow("a private address");
      expect(hits).toBe(2);
    } finally {
      server.close();
      server.closeAllConnections();
    }
  });

  test("a public name for one is not followed", async () => {
    const web = await inTurn({ body: "ok" });
    lookup.mockResolvedValueOnce([{ address: "127.0.0.1" }]);
    await expect(testClient().download("https://files.example.org/a.pdf", "found")).rejects.toThrow(
      "a private address",
    );
    expect(web.requests).toEqual([]);
  });

  // These only classify text. Nothing is sent to any of them.
  const hostsThat = (isPrivate, hosts) =>
    hosts.split(" ").filter((host) => isPrivateHost(webAddress(`http://${host}/`).hostname) === isPrivate);

  test("they are known in every spelling", () => {
    const hosts =
      "localhost LOCALHOST. a.localhost printer nas.local 127.1 0x7f.1 2130706433 0177.0.0.1 0.0.0.0 10.1.2.3 172.31.0.1 " +
      "192.168.0.9 169.254.1.1 100.64.0.1 [::1] [::] [fe80::1] [fd12::1] [::ffff:127.0.0.1] [64:ff9b::10.0.0.1] [2002:7f00:1::]";
    expect(hostsThat(false, hosts)).toEqual([]);
  });

  test("public ones are not taken for them", () => {
    expect(
      hostsThat(true, "example.org 10.example.org 203.0.113.5 172.32.0.1 [2001:db8::1] [::ffff:203.0.113.5]"),
    ).toEqual([]);
  });

  test.each(["file:///notes.txt", "ftp://example.org/a", "data:text/plain,a", "https://ida:pw@example.org/", "silt"])(
    "%s is no web address",
    (address) => expect(webAddress(address)).toBeNull(),
  );
});
