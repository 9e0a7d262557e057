import { asList, asMap, asText } from "../../markdown/yaml/read";
import { isPrivateHost } from "../addresses";
import { LONGEST_HOSTED_REPLY, LONGEST_REPLY, type Provider, bearer, messagesOf, tokensOf } from "./provider";

export const openAi: Provider = {
  request({ url: { hostname, pathname }, model, key, prompt }) {
    const { name, schema } = prompt;
    // OpenAI's own reasoning models refuse the older name and any temperature. Other servers know only the older name.
    const limits = /(^|\.)openai(\.azure)?\.com$/.test(hostname)
      ? { max_completion_tokens: LONGEST_HOSTED_REPLY }
      : { max_tokens: isPrivateHost(hostname) ? LONGEST_REPLY : LONGEST_HOSTED_REPLY, temperature: 0.2 };
    // Otherwise OpenRouter may take the schema as a hint, and cut the middle out of a prompt.
    const routing = hostname === "openrouter.ai" && { provider: { require_parameters: true }, transforms: [] };
    const format = { type: "json_schema", json_schema: { name, strict: true, schema } };
    return {
      path: pathname.replace(/(\/chat\/completions)?\/*$/, "/chat/completions"),
      headers: bearer(key),
      body: { model, messages: messagesOf(prompt), response_format: format, ...limits, ...routing },
    };
  },
  read({ choices, usage }) {
    const { message, finish_reason: finish } = asMap(asList(choices)[0]);
    const { content, refusal } = asMap(message);
    return {
      text: asText(content) ?? "",
      stopped: finish === "length" ? "cut off" : refusal || finish === "content_filter" ? "refused" : null,
      tokens: tokensOf(asMap(usage).prompt_tokens, asMap(usage).completion_tokens),
    };
  },
};
