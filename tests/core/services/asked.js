import { SERVICES } from "../../../src/core/services";
import { ServiceFailure } from "../../../src/core/services/failure";
import { skippingClock, testClient } from "../../support/web";

export const SILT = {
  title: "Tidal transport of fine silt",
  authors: ["Vale, Ida", "ter Moor, Björn"],
  year: 2021,
  venue: "Estuarine Studies",
  volume: "12",
  issue: "3",
  pages: "101-118",
  abstract: "Silt moves with the tide and the tide with the moon.",
  doi: "10.5555/silt.4",
  arxiv: "2104.01230",
  pmid: "31",
  isbn: "9780000000002",
  openalex: "W41",
};

export const CREDENTIALS = {
  LITWIKI_CONTACT: "ida+wiki@example.org",
  LITWIKI_OPENALEX_KEY: "secret-one",
  LITWIKI_SEMANTIC_SCHOLAR_KEY: "secret-two",
  LITWIKI_PUBMED_KEY: "secret-three",
};

export function lookUp(name, kind, values, client = testClient()) {
  return SERVICES[name].lookUp(
    client,
    values.map((value) => ({ kind, value })),
  );
}

export async function lookUpOne(name, kind, value, client) {
  return (await lookUp(name, kind, [value], client))[0];
}

export function search(name, text, title = null, client = testClient()) {
  return SERVICES[name].search(client, { text, title });
}

/** The title, "unknown", or whether a failure is "passing" or "lasting". */
export function outcome(answer) {
  if (answer instanceof ServiceFailure) return answer.isPassing ? "passing" : "lasting";
  return answer === "unknown" ? answer : answer.work.title;
}

/** A client whose clock moves only while it waits. */
export function pacedClient(environment) {
  let now = 0;
  const clock = { ...skippingClock(), now: () => now, wait: async (time) => void (now += time) };
  return { client: testClient({ environment, clock }), waited: () => now };
}

export const sent = ({ requests }, name) => requests.map(({ url }) => url.searchParams.get(name));
export const paths = ({ requests }) => requests.map(({ url }) => url.pathname);
