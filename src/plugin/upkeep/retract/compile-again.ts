import { asText } from "../../../core/markdown/yaml/read";
import type { Finding } from "../../../core/upkeep/lint/rule";
import { askWiki, compilePapers, synthesise } from "../../discovery/assist/actions";
import type { LiveWiki } from "../../live-wiki";
import type { Workbench } from "../../workbench";

/** The way to have a marked block written anew, where its page has one. */
export function compilingAgain(
  bench: Workbench,
  live: LiveWiki,
  { path, isCompiled }: Finding,
): (() => Promise<void>) | null {
  const wiki = isCompiled && live.latest;
  if (!wiki) return null;
  const [source, question] = [wiki.sourceAt(path), asText(wiki.pages.get(path)?.properties.question)];
  if (wiki.conceptAt(path)?.term) return () => synthesise(bench, live, path);
  if (source) return () => compilePapers(bench, live, [source]);
  return question === null ? null : () => askWiki(bench, live, question);
}
