import { visibleLine } from "../../markdown/inert";
import { type YamlMap, asList, asMap, asText } from "../../markdown/yaml/read";
import type { Credentials } from "../../ports";
import { Refusal } from "../../refusal";
import { shortened } from "../../text/wording";
import { webAddress } from "../addresses";
import { bodyOf } from "../asking/replies";
import { KeyRefused, keyFor, setting } from "../asking/requests";
import type { Contract, ServiceClient } from "../client";
import { ServiceFailure } from "../failure";
import { anthropic } from "./anthropic";
import { ollama } from "./ollama";
import { openAi } from "./openai";
import type { Completion, Prompt } from "./provider";

const PROVIDERS = { openai: openAi, ollama, anthropic };
type ProviderName = keyof typeof PROVIDERS;

/** A language model, as the user gave it. */
export interface ModelEndpoint {
  url: URL;
  name: string;
  provider: ProviderName;
  parallel: number;
}

/** No other request to this server would fare better. */
export class ModelUnusable extends ServiceFailure {
  constructor(message: string) {
    super(message, false);
  }
}

export const MODEL_SETTINGS = setting("LITWIKI_MODEL_URL and LITWIKI_MODEL");
const TITLE = "The model's server";
const OLLAMA_PORT = "11434";
const [PARALLEL, MOST_PARALLEL] = [3, 8];
/** A small model on a laptop's processor takes minutes over a page or two. */
const LIMITS = { patience: 290_000, largest: 2_000_000 };
const OUT_OF_CREDIT = `${TITLE} says that the account is out of credit.`;

const CONTRACT: Contract = {
  title: TITLE,
  pause: 0,
  finalError: (reply) =>
    reply.status === 429 && bodyOf(reply).includes("insufficient_quota")
      ? { message: OUT_OF_CREDIT, isPassing: false }
      : null,
};

/** Null until there are both an address and a name. It refuses settings that cannot work. */
export function modelOf({ modelUrl, modelName, modelProvider, modelParallel }: Credentials): ModelEndpoint | null {
  const [address, name, given] = [modelUrl, modelName, modelProvider].map((value) => visibleLine(value ?? ""));
  if (!address || !name) return null;
  const url = webAddress(address);
  if (!url)
    throw new Refusal(
      `The model's address must start with http:// or https://, and have no user name. See ${MODEL_SETTINGS}.`,
    );
  const guessed = url.hostname === "api.anthropic.com" ? "anthropic" : url.port === OLLAMA_PORT ? "ollama" : "openai";
  const provider = (given?.toLowerCase() || guessed) as ProviderName;
  if (!Object.hasOwn(PROVIDERS, provider))
    throw new Refusal(`"${given}" is no provider. Give openai, ollama or anthropic.`);
  // Ollama answers one request at a time unless it is set up otherwise, and those that wait would time out.
  const parallel = Math.floor(Number(modelParallel)) || (provider === "ollama" ? 1 : PARALLEL);
  return { url, name, provider, parallel: Math.max(1, Math.min(parallel, MOST_PARALLEL)) };
}

/** It throws `ServiceFailure`. Nothing that it gives or throws holds the key, even if the server repeats it. */
export async function complete(
  client: ServiceClient,
  endpoint: ModelEndpoint,
  prompt: Prompt,
  lane = 0,
): Promise<Completion> {
  const [provider, url, key] = [PROVIDERS[endpoint.provider], new URL(endpoint.url.href), keyFor(client, "model")];
  const { path, headers, body } = provider.request({ url, model: endpoint.name, key, prompt });
  url.pathname = path;
  // Half a surrogate pair, as a cut text may end in, is refused by strict readers of JSON.
  const json = JSON.stringify(body, (_, value: unknown) =>
    typeof value === "string" ? value.replace(/\p{Cs}/gu, "") : value,
  );
  const request = { ...LIMITS, lane, headers: { "Content-Type": "application/json", ...headers }, body: json };
  const reply = await client.ask(CONTRACT, url.href, request).catch((error: unknown) => {
    throw error instanceof ServiceFailure && error.message === OUT_OF_CREDIT ? new ModelUnusable(OUT_OF_CREDIT) : error;
  });
  // A local server is often given a word or a letter as its key, which is no secret and may occur in any text.
  const withoutKey = (text: string): string => (key && key.length >= 12 ? text.replaceAll(key, "…") : text);
  const parsed = jsonIn(bodyOf(reply));
  if (reply.status === 200 && parsed && !parsed.error) {
    const completion = provider.read(parsed);
    return { ...completion, text: withoutKey(completion.text) };
  }
  if (reply.status === 401 || reply.status === 403) throw new ModelUnusable(new KeyRefused("model").message);
  if (reply.status === 402) throw new ModelUnusable(OUT_OF_CREDIT);
  const said = asText(asMap(parsed?.error).message) ?? asText(parsed?.error);
  const cause = said
    ? `: ${shortened(visibleLine(key ? said.replaceAll(key, "…") : said), 200).replace(/\.$/, "")}`
    : "";
  const message = `${TITLE} answered with ${reply.status === 200 ? (parsed ? "an error" : "something other than JSON") : `status ${reply.status}`}${cause}.`;
  if (reply.status === 404 || reply.status === 405)
    throw new ModelUnusable(
      `${message} Check the address, which usually ends in /v1, and the name in ${MODEL_SETTINGS}.`,
    );
  throw new ServiceFailure(message, false);
}

/** Null unless it is an object. Some servers wrap an error in a list. */
export function jsonIn(text: string): YamlMap | null {
  try {
    const [value] = asList(JSON.parse(text));
    return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as YamlMap) : null;
  } catch {
    return null;
  }
}
