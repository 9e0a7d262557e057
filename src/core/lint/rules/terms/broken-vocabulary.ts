import type { Rule } from "../../rule";
import { plantText } from "../../sample";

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
  check({ wiki: { vocabulary } }) {
    return vocabulary.problems.map(({ path, line, message }) => {
      const isFatal = !vocabulary.complete && /cannot be read|is not there|no closed/.test(message);
      const effect = isFatal ? " Until it is corrected, no paper is tagged and no list is regenerated." : "";
      return { path, line, subject: message, message: message + effect, severity: isFatal ? "error" : "warning" };
    });
  },
};
