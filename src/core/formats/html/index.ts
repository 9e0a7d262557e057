export { type CitationTags, citationTags } from "./tags";
