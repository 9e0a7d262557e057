/** Each is kept in a property of its own name, which `formats/clip/header.ts` reads. */
const TAGS =
  "title doi arxiv_id pmid journal_title conference_title volume issue firstpage lastpage date publication_date pdf_url";

/** A template for Obsidian's Web Clipper, as its settings import it. `inbox` is from the vault's root. */
export function clipperTemplate(inbox: string): string {
  const values = {
    // The Clipper's own guesses serve a page without citation tags.
    title: "{{title}}",
    source: "{{url}}",
    author: "{{author}}",
    published: "{{published}}",
    created: "{{date}}",
    description: "{{description}}",
    tags: "clippings",
    // A meta variable gives one tag of a name, and a list property would split "Vale, Ida" at its comma.
    citation_author: '{{selector:meta[name="citation_author"]?content|join:"; "}}',
    ...Object.fromEntries(TAGS.split(" ").map((name) => [`citation_${name}`, `{{meta:name:citation_${name}}}`])),
  };
  const types: Record<string, string> = { author: "multitext", tags: "multitext", published: "date", created: "date" };
  const template = {
    schemaVersion: "0.1.0",
    name: "Literature Wiki",
    behavior: "create",
    noteNameFormat: "{{title}}",
    path: inbox,
    noteContentFormat: "{{content}}",
    properties: Object.entries(values).map(([name, value]) => ({ name, value, type: types[name] ?? "text" })),
    triggers: ["https://arxiv.org/abs/", "https://pubmed.ncbi.nlm.nih.gov/", "schema:@ScholarlyArticle"],
  };
  return `${JSON.stringify(template, null, 2)}\n`;
}
