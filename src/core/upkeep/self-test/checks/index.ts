import { buildSample } from "../../lint/sample";
import type { Check } from "../check";
import type { Opened, Rig } from "../rig";
import { STORE_CONTRACT } from "./contract";
import { pdfChecks } from "./pdf";
import { ruleChecks } from "./rules";
import { writerChecks } from "./writer";

/** For one run. The simplest come first, so that the first failure is the nearest to its cause. */
export function allChecks(rig: Rig): Check[] {
  let sample: Opened;
  const built: Check = {
    group: "rules",
    name: "a sample wiki is set up, and its clips are ingested and tagged",
    async run(trial) {
      sample = rig.open(await trial.newHost());
      await buildSample({ run: (operation) => sample.run(operation, trial.task) });
    },
  };
  return [
    ...STORE_CONTRACT,
    ...(rig.checks ?? []),
    ...pdfChecks(rig),
    built,
    ...ruleChecks(() => sample, built),
    ...writerChecks(() => sample, built),
  ];
}
