/** Proposals that the samples raise, by the axis that each belongs on. The others are left waiting in Review. */
const APPROVED = {
  models: ["transformer", "bert", "gpt-3", "large-language-model"],
  methods: ["masked-language-modelling"],
  datasets: ["glue"],
  tasks: ["machine-translation", "question-answering"],
  concepts: ["scaling-laws"],
};

const ADDED = [
  ["methods", "fine-tuning", "--canonical", "fine-tuning", "--alias", "finetuning"],
  [
    "methods",
    "low-rank-adaptation",
    "--canonical",
    "low-rank adaptation",
    "--alias",
    "LoRA",
    "--parent",
    "fine-tuning",
  ],
  ["methods", "few-shot-prompting", "--canonical", "few-shot prompting"],
];

const PARENTS = [
  ["models", "bert", "--parent", "transformer"],
  ["models", "gpt-3", "--parent", "large-language-model"],
];

export function growVocabulary(litwiki) {
  for (const [axis, slugs] of Object.entries(APPROVED)) litwiki("vocab", "approve", ...slugs, "--axis", axis);
  for (const term of ADDED) litwiki("vocab", "add", ...term);
  for (const change of PARENTS) litwiki("vocab", "edit", ...change);
}
