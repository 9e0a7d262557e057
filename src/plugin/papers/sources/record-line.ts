import type { MarkdownPostProcessorContext } from "obsidian";
import { HOLDS } from "../../../core/compile/source-block";
import { provenanceOf } from "../../../core/intake/resolve/provenance";
import { readYaml } from "../../../core/markdown/yaml/read";
import { counted } from "../../../core/text/wording";
import { type SourceRecord, sourceRecordFrom } from "../../../core/wiki/record";
import { drawContinue } from "../../discovery/research/register";
import { textButton } from "../../ui/controls";
import type { Workbench } from "../../workbench";
import { applyTag } from "./actions";

/** Shows a page's record as one quiet line that unfolds, with a button to promote each mention to a tag. */
export async function drawRecord(
  bench: Workbench,
  yaml: string,
  el: HTMLElement,
  { sourcePath }: MarkdownPostProcessorContext,
): Promise<void> {
  const { values, problem } = readYaml(yaml);
  const record = sourceRecordFrom(values);
  const details = el.createEl("details", "litwiki-record");
  details.createEl("summary", {
    text: ["Record", ...(problem ? ["cannot be read"] : [...provenanceOf(values), ...factsOf(record)])].join(" · "),
  });
  details.createEl("pre", { text: yaml });
  if (Array.isArray(values.searches)) drawContinue(bench, el, sourcePath);
  if (Object.keys(record.mentions).length === 0) return;

  await bench.wikis.catchUp();
  const live = bench.wikis.holding(sourcePath);
  const source = live?.latest?.sourceAt(live.fromVault(sourcePath));
  const mentions = source ? (live?.latest?.mentionsOf(source) ?? []) : [];
  if (!live || !source || mentions.length === 0) return;
  const row = createDiv("litwiki-buttons litwiki-mentions");
  row.createSpan({ text: "Mentioned in the text. Tag with:" });
  for (const term of mentions) {
    const button = textButton(row, term.canonical, async () => {
      await applyTag(bench, live, source.key, term);
      button.detach();
    });
  }
  el.prepend(row);
}

function factsOf({ copies, provisionalKey }: SourceRecord): string[] {
  const [copy] = copies;
  return [
    ...(copies.length > 1
      ? [counted(copies.length, "copy", "copies")]
      : copy
        ? [`the copy holds ${copy.holds === "full" ? "the " : ""}${HOLDS[copy.holds]}`]
        : []),
    ...(provisionalKey ? ["provisional key"] : []),
  ];
}
