// Set up before every test file, so that no test can reach beyond its own loopback servers, or ask a name server.
jest.mock("node:dns/promises", () => ({ lookup: jest.fn(async () => []) }));

const loopbackFetch = globalThis.fetch;
globalThis.fetch = async (url, request) => {
  if (!["127.0.0.1", "localhost"].includes(new URL(url).hostname)) throw new TypeError(`No test may fetch ${url}`);
  return loopbackFetch(url, request);
};
