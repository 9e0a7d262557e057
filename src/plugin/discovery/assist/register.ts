import { isFiledAnswer } from "../../../core/discovery/assist/pages/promote";
import type { Commands } from "../../commands/kit";
import { comparePapers, compilePapers, offerMentions, synthesise, weighThesis } from "./actions";
import { promoteAnswer } from "./promote";

export function registerAssist(commands: Commands): void {
  const { bench } = commands;
  commands.addForSource({
    ...{ id: "compile-paper", name: "Compile this paper…", icon: "sparkles", menuOf: "source" },
    run: async (_, live, path) => compilePapers(bench, live, [(await bench.read(live)).requireSource(path)]),
  });
  commands.addForWiki({
    id: "compile",
    name: "Compile new papers…",
    icon: "sparkles",
    run: (_, live) => compilePapers(bench, live),
  });
  commands.addForWiki({
    id: "synthesise",
    name: "Synthesise concepts",
    icon: "combine",
    run: synthesise,
    menuOf: "concept",
  });
  commands.addForWiki({
    id: "compare-papers",
    name: "Find agreements and contradictions",
    icon: "git-compare",
    run: comparePapers,
    menuOf: "source",
  });
  commands.addForWiki({ id: "weigh-thesis", name: "Weigh a thesis…", icon: "scale", run: weighThesis });
  commands.addForWiki({ id: "link-mentions", name: "Link mentions of concepts…", icon: "link", run: offerMentions });
  commands.addForFile({ id: "promote-answer", name: "Promote this answer…", icon: "arrow-up" }, (file) => {
    const live = bench.wikis.holding(file.path);
    const path = live?.fromVault(file.path) ?? "";
    return isFiledAnswer(live?.latest?.pages.get(path))
      ? commands.inWiki(file, (wiki) => promoteAnswer(bench, wiki, path))
      : null;
  });
}
