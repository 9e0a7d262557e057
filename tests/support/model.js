import { standInWeb } from "./web";

export const MODEL = { LITWIKI_MODEL_URL: "https://model.example.org/v1", LITWIKI_MODEL: "toy" };

/** What a request to an OpenAI-compatible server asks: its shape's name and fields, its text and its passages. */
export function asked({ body }) {
  const { messages, response_format: format } = JSON.parse(body);
  const text = messages.at(-1).content;
  const passages = [...text.matchAll(/^\[\d+\] (.*)$/gm)].map(([, passage]) => passage);
  const numberOf = (words) => {
    const number = passages.findIndex((passage) => passage.includes(words)) + 1;
    if (number === 0) throw new Error(`No passage has "${words}":\n${text}`);
    return number;
  };
  return {
    name: format.json_schema.name,
    fields: format.json_schema.schema.properties,
    text,
    passages,
    /** A statement that cites the passages with these words. */
    citing: (words, said, more) => ({ passages: [words].flat().map(numberOf), ...more, text: said }),
  };
}

export function completion(content, finish = "stop") {
  const message = { content: typeof content === "string" ? content : JSON.stringify(content) };
  return {
    json: { choices: [{ message, finish_reason: finish }], usage: { prompt_tokens: 900, completion_tokens: 100 } },
  };
}

/** A model that gives the fields that `script` does, and leaves the rest empty. With `status` or `json` it is the whole reply. */
export function scripted(script) {
  return async (request) => {
    const question = asked(request);
    // A script that throws would leave the request unanswered, and the test waiting.
    const failed = ({ message }) => ({ status: 400, json: { error: message } });
    const reply =
      (await Promise.resolve()
        .then(() => script(question, request))
        .catch(failed)) ?? {};
    if (reply === "drop" || "status" in reply || "json" in reply) return reply;
    const empty = Object.entries(question.fields).map(([field, { type }]) => [
      field,
      { array: [], boolean: true }[type] ?? "",
    ]);
    return completion({ ...Object.fromEntries(empty), ...reply });
  };
}

/** Gives a scratch wiki's command line that model. */
export function withModel(wiki, script, environment = {}) {
  Object.assign(wiki.environment, MODEL, environment);
  wiki.restart();
  return standInWeb(scripted(script));
}
