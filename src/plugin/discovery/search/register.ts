import type { Commands } from "../../commands/kit";
import { QueryBox } from "./query-box";

export function registerSearch(commands: Commands): void {
  commands.addForWiki({
    id: "query",
    name: "Query",
    icon: "search",
    run: (bench, live) => new QueryBox(bench, live).open(),
  });
  commands.addForSource({
    id: "similar-papers",
    name: "Find papers like this one",
    icon: "scan-search",
    run: (bench, live, path) => new QueryBox(bench, live, `like:${live.latest?.sourceAt(path)?.key ?? path} `).open(),
    menuOf: "source",
  });
}
