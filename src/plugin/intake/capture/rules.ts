import { addStyleRule, ruleFault } from "../../../core/intake/capture/style-rules";
import type { LiveWiki } from "../../live-wiki";
import { askForText } from "../../ui/form";
import type { Workbench } from "../../workbench";

/** `from` is a correction's id or a note's key, and `value` the user's own words to start from. */
export async function promoteToRule(bench: Workbench, live: LiveWiki, from?: string, value = ""): Promise<void> {
  const rule = await askForText(bench.app, {
    title: "Style rule",
    about: "The model is given it with every request. It guides the wording, and cannot loosen the checks.",
    button: "Add the rule",
    value,
    faultOf: ruleFault,
  });
  if (rule === null) return;
  await bench.perform(live, addStyleRule(rule, from), {
    whenUnchanged: "You have that rule already.",
    actions: (path) => [{ label: "Open the rules", run: () => bench.openPage(live, path) }],
  });
}

export async function openRules(bench: Workbench, live: LiveWiki): Promise<void> {
  const { files, settings } = await bench.read(live);
  await (files.has(settings.paths.style) ? bench.openPage(live, settings.paths.style) : promoteToRule(bench, live));
}
