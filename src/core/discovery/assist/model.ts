import { type YamlMap, asMap, isMap } from "../../markdown/yaml/read";
import type { Host } from "../../ports";
import { Refusal } from "../../refusal";
import { ServiceClient } from "../../services/client";
import { ServiceFailure } from "../../services/failure";
import { MODEL_SETTINGS, type ModelEndpoint, ModelUnusable, complete, jsonIn, modelOf } from "../../services/models";
import type { Prompt } from "../../services/models/provider";
import type { Task } from "../../task";
import { shortHash } from "../../text/hash";
import { TEXT, objectOf, tokensIn, tokensOfPrompt } from "./prompts";

/** Gives the reply to a prompt, with every field that was asked for. It throws `ServiceFailure`. */
export type Ask = (prompt: Prompt) => Promise<YamlMap>;

export interface Usage {
  /** Those that were sent, and of them the ones whose reply could be used. */
  requests: number;
  valid: number;
  /** Replies that came from the cache, and cost nothing. */
  cached: number;
  sent: number;
  received: number;
}

export interface ModelOptions {
  /** No request is begun that is expected to take the tokens past this. */
  cap?: number;
  /** Asks again, whatever is in the cache. */
  again?: boolean;
}

/** In tokens. It is what an estimate and the cap allow for. */
export const USUAL_REPLY = 700;

export const NO_MODEL = `This needs a language model. Give its address and name in ${MODEL_SETTINGS}.`;

/** One batch's use of a model: it caches the replies, and keeps to the cap. */
export class Model {
  readonly usage: Usage = { requests: 0, valid: 0, cached: 0, sent: 0, received: 0 };
  private underWay = 0;

  constructor(
    private readonly host: Host,
    readonly endpoint: ModelEndpoint,
    private readonly options: ModelOptions = {},
  ) {}

  async isCached(prompt: Prompt): Promise<boolean> {
    return !this.options.again && isMap(await this.host.cache.get(this.keyOf(prompt)));
  }

  /** Each piece of work has a client of its own, so that its failures are not held against the next. */
  asker(task: Task, lane = 0): Ask {
    const client = new ServiceClient(this.host, task);
    return async (prompt) => {
      const known = this.options.again ? undefined : await this.host.cache.get(this.keyOf(prompt));
      if (isMap(known)) return (this.usage.cached++, known);
      const reply = await this.send(client, prompt, lane);
      await this.host.cache.set(this.keyOf(prompt), reply);
      return reply;
    };
  }

  private async send(client: ServiceClient, prompt: Prompt, lane: number): Promise<YamlMap> {
    const { usage, options } = this;
    const expected = tokensOfPrompt(prompt) + USUAL_REPLY;
    if (usage.sent + usage.received + this.underWay + expected > (options.cap ?? Infinity))
      throw new ModelUnusable(`The cap of ${options.cap} tokens is reached. Run it again to go on from here.`);
    this.underWay += expected;
    usage.requests++;
    const { text, stopped, tokens } = await complete(client, this.endpoint, prompt, lane).finally(
      () => (this.underWay -= expected),
    );
    usage.sent += tokens.sent || tokensOfPrompt(prompt);
    usage.received += tokens.received || tokensIn(text);
    if (stopped === "refused") throw new ServiceFailure("The model refused to answer.", false);
    if (stopped)
      throw new ServiceFailure(
        "The model's reply was cut off. If it is a reasoning model, turn its reasoning down.",
        false,
      );
    const reply = jsonIn(text.replace(/^\s*<think>[^]*?<\/think>/, "").replace(/^\s*```\w*|```\s*$/g, ""));
    const fields = Object.keys(asMap(asMap(prompt.schema).properties));
    if (!reply || !fields.every((field) => field in reply))
      throw new ServiceFailure("The model's reply is not the JSON that was asked for.", false);
    usage.valid++;
    return reply;
  }

  private keyOf(prompt: Prompt): string {
    const { url, name } = this.endpoint;
    return `model-${shortHash(JSON.stringify([url.hostname, name, prompt]), 32)}`;
  }
}

/** Sends one short question, with nothing of the wiki in it, and says how it went. It throws a `Refusal`. */
export async function testConnection(host: Host, task: Task): Promise<string> {
  const endpoint = modelOf(host.outside.credentials());
  if (!endpoint) throw new Refusal(NO_MODEL);
  const user = 'Reply with this JSON object: {"reply": "ready"}';
  const prompt = { name: "test", system: "You reply with JSON alone.", user, schema: objectOf({ reply: TEXT }) };
  await new Model(host, endpoint, { again: true }).asker(task)(prompt);
  return `${endpoint.name} at ${endpoint.url.host} answers, and in the form that is asked for.`;
}
