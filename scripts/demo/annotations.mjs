import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SAMPLE_NOTICE = "> [!info] Sample: the gist and summary below are not the authors' words";

/** What a reader would add by hand, by key. */
const ANNOTATIONS = {
  liu2019roberta: { property: 'extends: ["[[devlin2019bert]]"]' },
  hoffmann2022training: {
    property: 'contradicts: ["[[kaplan2020scaling]]"]',
    note:
      "This paper and [[kaplan2020scaling|Kaplan et al. 2020]] agree that loss falls predictably with scale, and " +
      "disagree on how to spend a compute budget. For 10 times the compute, Kaplan et al. advise about 5 times the " +
      "parameters and twice the data; this paper advises about 3 times as much of each. Its authors put the gap down " +
      "partly to the earlier study's smaller models and fixed learning-rate schedule.",
  },
};

export function annotate(wiki, sources) {
  for (const { key, path } of sources) {
    const { property, note } = ANNOTATIONS[key] ?? {};
    const file = join(wiki, path);
    let text = readFileSync(file, "utf8").replace("\n---\n", `\n---\n\n${SAMPLE_NOTICE}\n`);
    if (property) text = text.replace("\n---\n", `\n${property}\n---\n`);
    if (note) text = text.replace("\n## Notes\n", `\n## Notes\n\n${note}\n`);
    writeFileSync(file, text);
  }
}
