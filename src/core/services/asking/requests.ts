import type { Credentials } from "../../ports";
import type { ServiceClient } from "../client";
import { ServiceFailure } from "../failure";

/** The credentials that are secrets. */
export const KEYED = [
  "openalex",
  "semanticscholar",
  "pubmed",
  "embeddings",
  "model",
] as const satisfies (keyof Credentials)[];
type Keyed = (typeof KEYED)[number];

const KEYS: Record<Keyed, { title: string; variable: string }> = {
  openalex: { title: "OpenAlex", variable: "LITWIKI_OPENALEX_KEY" },
  semanticscholar: { title: "Semantic Scholar", variable: "LITWIKI_SEMANTIC_SCHOLAR_KEY" },
  pubmed: { title: "PubMed", variable: "LITWIKI_PUBMED_KEY" },
  embeddings: { title: "The embeddings server", variable: "LITWIKI_EMBEDDINGS_KEY" },
  model: { title: "The model's server", variable: "LITWIKI_MODEL_KEY" },
};
const LONGEST_QUERY = 500;

/** How many matches a search asks for. */
export const MATCHES = 5;

/** For a batch of records with every author and reference: one paper can have thousands of each. */
export const LONG_REPLY = { largest: 60_000_000, patience: 60_000 };

/** It names the setting, and never the key. */
export class KeyRefused extends ServiceFailure {
  constructor(service: Keyed) {
    const { title, variable } = KEYS[service];
    super(`${title} does not accept the key. Correct or clear it in ${setting(variable)}.`, false);
  }
}

export function setting(variable: string): string {
  return `the settings, under ${variable.startsWith("LITWIKI_MODEL") ? "Model" : "Services"} (${variable} on the command line)`;
}

/** It throws for a key that no header could carry, which would otherwise look like a lost connection. */
export function keyFor(client: ServiceClient, service: Keyed): string | undefined {
  const key = client.credentials[service]?.trim() || undefined;
  if (key !== undefined && !/^[!-~]+$/.test(key)) throw new KeyRefused(service);
  return key;
}

export function contactOf(client: ServiceClient): string | undefined {
  return client.credentials.contact?.trim() || undefined;
}

/** Half a surrogate pair, as a cut text may end in, would make `encodeURIComponent` throw. */
export function encoded(text: string): string {
  return encodeURIComponent(text.replace(/\p{Cs}/gu, ""));
}

/** An identifier as part of a path. Its slashes stay, unless "/../" would then lead to another route. */
export function inPath(identifier: string): string {
  return /\/\.{0,2}(?:\/|$)/.test(identifier) ? encoded(identifier) : identifier.split("/").map(encoded).join("/");
}

export function withQuery(base: string, parameters: Record<string, string | number | undefined>): string {
  const pairs = Object.entries(parameters).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name}=${encoded(String(value))}`],
  );
  return pairs.length > 0 ? `${base}?${pairs.join("&")}` : base;
}

/** Bare words in lower case, so that nothing in them is a wildcard, a field or an operator. */
export function searchWords(text: string): string {
  const start = text.slice(0, LONGEST_QUERY).toLowerCase();
  return (start.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join(" ");
}
