import { textOf } from "../../files";
import type { Flaw, Rule } from "../../rule";
import { plantText } from "../../sample";
import { explainYaml } from "../../yaml-fault";

const UNREAD = "The vocabulary cannot be read";

export const brokenVocabulary: Rule = {
  code: "broken-vocabulary",
  title: "Faults in the vocabulary",
  severity: "error",
  about:
    "A vocabulary that cannot be read is an error, since nothing is tagged or regenerated meanwhile. " +
    "A term with no name, an unknown parent, a loop of parents or a name that two terms share is a warning.",
  examples: [
    { story: "A list of aliases loses its closing bracket.", plant: plantText("vocabulary.md", "[ADCP]", "[ADCP") },
    {
      story: "A term is given a parent that does not exist.",
      plant: plantText("vocabulary.md", "canonical: Estuary", "canonical: Estuary\n      parent: coast"),
    },
  ],
  async check({ wiki: { vocabulary }, draft }) {
    const flaws: Flaw[] = [];
    for (const problem of vocabulary.problems) {
      const { path, line, message } = problem;
      const isUnread = message.startsWith(UNREAD);
      const slip = isUnread ? explainYaml((await textOf(draft, path)) ?? "", line) : null;
      const cause = slip ? `${UNREAD}: ${slip.message}.` : message;
      const isFatal = isUnread || (!vocabulary.complete && /is not there|no closed/.test(message));
      const effect = isFatal ? " Until it is corrected, no paper is tagged and no list is regenerated." : "";
      const severity = isFatal ? "error" : "warning";
      flaws.push({ path, line: slip?.line ?? line, subject: message, message: cause + effect, severity });
    }
    return flaws;
  },
};
