import { createServer } from "node:http";
import { outsideWorld } from "../../src/cli/host/outside";
import { ServiceClient } from "../../src/core/services/client";
import { unwatched } from "../../src/core/task";

const running = [];
const { fetch: ownFetch } = globalThis;
afterEach(() => Promise.all(running.splice(0).map((stop) => stop())));

/**
 * Until the test ends, every `fetch` goes to one loopback server, whatever its address.
 * `answer` gets `{url, method, headers, body}`, with the address as it was meant, as a URL. It gives
 * `{status, headers, body or json}`, nothing for a 404, or "drop" to cut the connection.
 */
export async function standInWeb(answer) {
  const requests = [];
  const server = createServer(async (incoming, outgoing) => {
    const { "x-meant-for": meant, ...headers } = incoming.headers;
    const body = Buffer.concat(await incoming.toArray()).toString();
    const request = { url: new URL(meant), method: incoming.method, headers, body };
    requests.push(request);
    const reply = (await answer(request)) ?? { status: 404, body: "Resource not found." };
    if (reply === "drop") return incoming.socket.destroy();
    const type = reply.json === undefined ? {} : { "content-type": "application/json" };
    outgoing.writeHead(reply.status ?? 200, { ...type, ...reply.headers });
    outgoing.end(reply.json === undefined ? reply.body : JSON.stringify(reply.json));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const fetch = ownFetch;
  globalThis.fetch = (url, request = {}) =>
    fetch(`http://127.0.0.1:${server.address().port}/`, {
      ...request,
      headers: { ...request.headers, "x-meant-for": String(url) },
    });
  running.push(() => {
    globalThis.fetch = fetch;
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  });
  return { requests, hosts: () => requests.map(({ url }) => url.host) };
}

/** A clock on which waiting takes no time. Give it to a host with `Object.assign(scratch.host.clock, skippingClock())`. */
export function skippingClock() {
  let skipped = 0;
  return { now: () => Date.now() + skipped, wait: async (milliseconds) => void (skipped += milliseconds) };
}

/** A client over the command line's real requests, whose pauses take no time. */
export function testClient({ environment = {}, offline = false, task = unwatched, clock = skippingClock() } = {}) {
  return new ServiceClient({ outside: outsideWorld(offline, environment), clock }, task);
}
