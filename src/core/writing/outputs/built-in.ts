/** A heading whose placeholders come to nothing is left out, so each template can ask for all that might be there. */
function page(title: string, ...parts: string[]): string {
  return `${[`# ${title}: {{subject}}`, "{{scope}}", "{{prose}}", ...parts].join("\n\n")}\n`;
}

const section = (heading: string, placeholder: string): string => `## ${heading}\n\n{{${placeholder}}}`;
const ask = (question: string): string => `> [!todo] ${question}`;
const yours = (heading: string, question: string): string => `## ${heading}\n\n${ask(question)}`;

const DISPUTES = section("Disagreements", "disputes");
const LINEAGE = section("Who cites or builds on whom", "lineage");
const GAPS = section("Gaps", "gaps");
const CAUTIONS = section("Before you cite", "cautions");
const REFERENCES = section("References", "references");
const EVIDENCE = section("What the literature says", "findings");
const RISKS = section("Risks that the papers name", "limitations");

/** These are offered while the tool "plans" is on. */
export const PLANS: Record<string, string> = {
  roadmap: page(
    "Roadmap",
    yours("Goal", "What will be true when this is done, and by when?"),
    EVIDENCE,
    yours(
      "Phases",
      "For each phase: what is done, which finding does it rest on, and how will you know that it worked?",
    ),
    RISKS,
    DISPUTES,
    section("To find out first", "gaps"),
    CAUTIONS,
  ),
  rfc: page(
    "RFC",
    yours("Problem", "What is wrong today, for whom, and what is out of scope?"),
    section("Prior work", "themes"),
    yours("Proposal", "What do you propose, and where does it depart from prior work?"),
    section("Alternatives", "table"),
    DISPUTES,
    section("Open questions", "gaps"),
    CAUTIONS,
  ),
  "decision-record": page(
    "Decision record",
    yours("Context", "What has to be decided, and under which constraints?"),
    section("Options", "table"),
    DISPUTES,
    yours("Decision", "Which option, on what evidence, and is it proposed or accepted?"),
    yours("Consequences", "What becomes easier or harder, and what would make you decide again?"),
    CAUTIONS,
  ),
  spec: page(
    "Spec",
    yours("Purpose", "What is to be built, and for whom?"),
    section("Terms", "glossary"),
    EVIDENCE,
    yours("Requirements", "What must it do? Give one testable statement each, with the finding that justifies it."),
    RISKS,
    yours("Acceptance", "Which measurement decides, and against which published figure?"),
    CAUTIONS,
  ),
};

export const BUILT_IN: Record<string, string> = {
  "related-work": page(
    "Related work",
    ask("Open with your own question, and say why these lines of work bear on it."),
    "{{themes}}",
    LINEAGE,
    DISPUTES,
    section("Limits that the authors state", "limitations"),
    GAPS,
    yours(
      "This work",
      "Which of these gaps do you take up? Name the closest paper, and say what you do that it does not.",
    ),
    CAUTIONS,
    REFERENCES,
  ),
  comparison: page(
    "Comparison",
    "{{table}}",
    section("By concept", "axes"),
    DISPUTES,
    yours("Verdict", "Which difference matters for your question? Do the papers measure the same thing?"),
    CAUTIONS,
  ),
  summary: page("Summary", "{{findings}}", DISPUTES, CAUTIONS),
  report: page(
    "Report",
    yours("In brief", "Who is this for, and what should they take from it?"),
    section("Findings", "themes"),
    section("Side by side", "axes"),
    LINEAGE,
    DISPUTES,
    section("Limits of the evidence", "limitations"),
    GAPS,
    yours("Recommendations", "What should be done, and which finding says so?"),
    CAUTIONS,
    REFERENCES,
  ),
  "annotated-bibliography": page("Annotated bibliography", "{{annotations}}", CAUTIONS),
  timeline: page("Timeline", "{{timeline}}", LINEAGE, CAUTIONS),
  glossary: page("Glossary", "{{glossary}}", CAUTIONS),
  "study-guide": page(
    "Study guide",
    section("Read in this order", "reading"),
    section("Terms", "glossary"),
    section("Test yourself", "questions"),
    DISPUTES,
    CAUTIONS,
  ),
  slides: `---\nmarp: true\npaginate: true\nstyle: "section { font-size: 24px }"\n---\n${[
    "# {{subject}}",
    "{{scope}}",
    "{{prose}}",
    "{{findings}}",
    DISPUTES,
    GAPS,
    CAUTIONS,
  ].join("\n\n")}\n`,
  ...PLANS,
};
