import { embed, endpointOf } from "../../../src/core/services/embeddings";
import { inputOf, toyModel } from "../../support/embeddings";
import { standInWeb, testClient } from "../../support/web";

const ENDPOINT = { address: "https://embed.example.org/v1", model: "toy" };
const rows = (...data) => ({ json: { data: data.map(([index, embedding]) => ({ index, embedding })) } });

test("there is no endpoint without both an address and a model", () => {
  expect(endpointOf({ embeddingsUrl: ENDPOINT.address, embeddingsModel: " " })).toBeNull();
  expect(endpointOf({ embeddingsModel: "toy", embeddings: "key" })).toBeNull();
});

test.each(["/v1", "/v1/", "/v1/embeddings"])("an address ending in %s gives vectors in order", async (path) => {
  const web = await standInWeb(toyModel);
  const client = testClient({ environment: { LITWIKI_EMBEDDINGS_KEY: "sesame" } });
  const vectors = await embed(client, { ...ENDPOINT, address: `https://embed.example.org${path}` }, ["mud", "dune"]);
  expect(vectors.map((vector) => vector.indexOf(1))).toEqual([0, 1]);
  const [{ url, headers, body }] = web.requests;
  expect([url.pathname, headers.authorization]).toEqual(["/v1/embeddings", "Bearer sesame"]);
  expect(JSON.parse(body)).toEqual({ model: "toy", input: ["mud", "dune"], encoding_format: "float" });
});

test.each([
  ["a sign-in page", { body: "<html>" }, "one vector for each"],
  ["null", { json: null }, "one vector for each"],
  ["too few rows", rows([0, [1]]), "one vector for each"],
  ["too many rows", rows([0, [1]], [1, [1]], [2, [1]]), "one vector for each"],
  ["a repeated index", rows([0, [1]], [0, [1]]), "one vector for each"],
  ["text for a number", rows([0, [1]], [1, ["1"]]), "one vector for each"],
  ["a vector of zeros", rows([0, [1]], [1, [0]]), "one vector for each"],
  ["two dimensions", rows([0, [1]], [1, [1, 2]]), "different lengths"],
  ["a refused key", { status: 401 }, "LITWIKI_EMBEDDINGS_KEY"],
  ["an unknown model", { status: 404 }, "status 404. Check the address"],
  ["a rejection of everything", { status: 400 }, "status 400"],
])("%s is a failure that names its cause", async (_, reply, message) => {
  await standInWeb(() => reply);
  await expect(embed(testClient(), ENDPOINT, ["mud", "dune"])).rejects.toThrow(message);
});

test("an address without a scheme is refused before any request", async () => {
  const web = await standInWeb(toyModel);
  await expect(embed(testClient(), { ...ENDPOINT, address: "example.org/v1" }, ["mud"])).rejects.toThrow("http://");
  expect(web.requests).toEqual([]);
});

test("a text that is too long for the server is shortened, and its batch survives", async () => {
  await standInWeb((request) => (inputOf(request).join("").length > 500 ? { status: 413 } : toyModel(request)));
  const vectors = await embed(testClient(), ENDPOINT, ["mud", "dune ".repeat(400), "marsh"]);
  expect(vectors.map((vector) => vector.slice(0, 3))).toEqual([
    [1, 0, 0],
    [0, 100, 0],
    [0, 0, 1],
  ]);
});
