import type { Task } from "../../../task";
import { checkWiki } from "../../lint/check";
import type { Finding, Rule } from "../../lint/rule";
import { RULES } from "../../lint/rules";
import { plantExample } from "../../lint/sample";
import { type Check, mismatch } from "../check";
import type { Opened } from "../rig";

const group = "rules";

/** Defects are planted in drafts, which spares the disk and whatever syncs it. */
export function ruleChecks(sample: () => Opened, built: Check): Check[] {
  // What is wrong with the sample itself is one failure, not one for each rule.
  let ofSample = new Set<string>();
  const findsItsOwn = async ({ code, examples }: Rule, task: Task): Promise<void> => {
    if (examples.length === 0) throw mismatch("the rule", "an example that plants its defect", "none");
    for (const example of examples) {
      const draft = await sample().scratch(task);
      await plantExample(draft, example);
      const findings = (await checkWiki(draft)).findings.filter((each) => each.code === code || !ofSample.has(each.id));
      if (findings.length !== 1 || findings[0]?.code !== code)
        throw mismatch(`“${example.story}”`, `one finding of ${code}`, described(findings));
    }
  };
  return [
    {
      group,
      name: "the clean sample has no finding",
      needs: built,
      async run({ task }) {
        const { findings } = await checkWiki(await sample().scratch(task));
        ofSample = new Set(findings.map(({ id }) => id));
        if (findings.length > 0) throw mismatch("the sample", "no finding", described(findings));
      },
    },
    ...RULES.map((rule): Check => ({
      group,
      name: `${rule.code} finds its defect`,
      needs: built,
      run: ({ task }) => findsItsOwn(rule, task),
    })),
  ];
}

function described(findings: readonly Finding[]): string {
  const first = findings.slice(0, 3).map(({ code, path, line, message }) => `${code} at ${path}:${line} (${message})`);
  return findings.length === 0 ? "none" : `${findings.length}: ${first.join("; ")}`;
}
