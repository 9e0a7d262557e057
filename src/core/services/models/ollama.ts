import { asMap, asText } from "../../markdown/yaml/read";
import { LONGEST_REPLY, type Provider, WINDOW, bearer, messagesOf, tokensOf } from "./provider";

/** Its OpenAI-compatible route cannot widen the window, and silently cuts a prompt that does not fit. */
export const ollama: Provider = {
  request: ({ url, model, key, prompt }) => ({
    path: url.pathname.replace(/(\/v1|\/api(\/chat)?)?\/*$/, "/api/chat"),
    headers: bearer(key),
    body: {
      model,
      messages: messagesOf(prompt),
      format: prompt.schema,
      options: { num_ctx: WINDOW, num_predict: LONGEST_REPLY, temperature: 0.2 },
      ...{ stream: false, think: false, truncate: false, shift: false },
    },
  }),
  read: (reply) => ({
    text: asText(asMap(reply.message).content) ?? "",
    stopped: reply.done_reason === "length" || reply.done === false ? "cut off" : null,
    tokens: tokensOf(reply.prompt_eval_count, reply.eval_count),
  }),
};
