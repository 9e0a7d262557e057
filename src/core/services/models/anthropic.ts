import { asList, asMap, asText } from "../../markdown/yaml/read";
import { LONGEST_HOSTED_REPLY, type Provider, tokensOf } from "./provider";

const CUT_OFF = ["max_tokens", "model_context_window_exceeded", "pause_turn"];

export const anthropic: Provider = {
  request({ url, model, key, prompt }) {
    // It refuses limits in a schema, and newer models refuse a temperature.
    const schema: unknown = JSON.parse(
      JSON.stringify(prompt.schema, (name, value: unknown) => (name === "maxItems" ? undefined : value)),
    );
    return {
      path: url.pathname.replace(/(\/v1(\/messages)?)?\/*$/, "/v1/messages"),
      headers: { "anthropic-version": "2023-06-01", ...(key && { "x-api-key": key }) },
      body: {
        model,
        max_tokens: LONGEST_HOSTED_REPLY,
        system: prompt.system,
        messages: [{ role: "user", content: prompt.user }],
        output_config: { format: { type: "json_schema", schema } },
      },
    };
  },
  read({ content, stop_reason: stop, usage }) {
    const blocks = asList(content).map(asMap);
    return {
      text: blocks.map(({ type, text }) => (type === "text" && typeof text === "string" ? text : "")).join(""),
      stopped: stop === "refusal" ? "refused" : CUT_OFF.includes(asText(stop) ?? "") ? "cut off" : null,
      tokens: tokensOf(asMap(usage).input_tokens, asMap(usage).output_tokens),
    };
  },
};
