const TOPICS = [/silt|mud/gi, /sand|dune/gi, /marsh|wetland/gi];

export const EMBEDDINGS = { LITWIKI_EMBEDDINGS_URL: "https://embed.example.org/v1", LITWIKI_EMBEDDINGS_MODEL: "toy" };

export const inputOf = ({ body }) => JSON.parse(body).input;

/** A model that knows three pairs of synonyms. Its rows come last first, as a server's may. */
export function toyModel(request, padding = []) {
  const data = inputOf(request).map((text, index) => ({
    index,
    embedding: [...TOPICS.map((topic) => text.match(topic)?.length ?? 0), 0.1, ...padding],
  }));
  return { json: { data: data.reverse() } };
}
