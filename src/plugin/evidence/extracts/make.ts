import {
  type AddedExtract,
  type ExtractInput,
  NotInPaper,
  addExtract,
  describeAdded,
} from "../../../core/evidence/extracts/add";
import { workKeeping, workWithBytes } from "../../../core/evidence/extracts/copies";
import { annotateExtract, ownLinesOf, requireExtract } from "../../../core/evidence/extracts/own-lines";
import { describeVerdict } from "../../../core/evidence/quotations/verdict";
import { ingest } from "../../../core/intake/ingest/ingest";
import { Refusal } from "../../../core/refusal";
import type { Source } from "../../../core/wiki/sources/source";
import { inputOf, performOne } from "../../intake/ingest/actions";
import type { LiveWiki } from "../../live-wiki";
import { type NoticeAction, announce } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { WorkPicker } from "../../writing/citing/work-picker";
import { linkToExtract } from "./cite";
import { askForExtract, askForLines } from "./dialogs";
import type { Selected } from "./selected";

/** Words from a kept copy are extracted without a question. Any others are put in the dialog, for the paper `meant`. */
export async function extractSelection(
  bench: Workbench,
  live: LiveWiki,
  selected: Selected | null,
  meant: Source | null,
): Promise<void> {
  const isPdf = selected?.file.extension === "pdf";
  const wiki = (isPdf ? null : live.latest) ?? (await bench.read(live));
  const kept =
    selected &&
    (workKeeping(wiki, live.fromVault(selected.file.path)) ??
      (isPdf ? workWithBytes(wiki, new Uint8Array(await bench.app.vault.readBinary(selected.file))) : null));
  if (kept) {
    const input = { quotation: selected.words, page: selected.page, copy: kept.copy, asCopied: true };
    return add(bench, live, kept.source, input);
  }
  if (selected && isPdf) return offerToIngest(bench, live, selected);
  const ask = (source: Source): Promise<void> => askAndAdd(bench, live, source, { quotation: selected?.words ?? "" });
  if (meant) return ask(meant);
  new WorkPicker(bench.app, { wiki, placeholder: "Quote which paper?", onChoose: ask }).open();
}

export async function editLines(bench: Workbench, live: LiveWiki, key: string, id: string): Promise<void> {
  const { path } = (await bench.read(live)).requireSource(key);
  const text = await bench.app.vault.read(bench.fileOf(live, path));
  const extract = requireExtract(text, key, id);
  const lines = await askForLines(bench.app, extract, ownLinesOf(text, extract));
  if (lines) await bench.perform(live, annotateExtract(key, id, lines));
}

async function askAndAdd(bench: Workbench, live: LiveWiki, source: Source, input: ExtractInput): Promise<void> {
  const answer = await askForExtract(bench, live, source, input);
  if (answer) await add(bench, live, answer.source, answer.input);
}

async function add(bench: Workbench, live: LiveWiki, source: Source, input: ExtractInput): Promise<void> {
  const actions = ({ key, path, id }: AddedExtract): NoticeAction[] =>
    id === null
      ? []
      : [
          { label: "Restate…", run: () => editLines(bench, live, key, id) },
          { label: "Copy link", run: () => copyLink(bench, live, path, id) },
        ];
  try {
    await bench.perform(live, addExtract(source.key, input), { message: describeAdded, actions });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Whatever was typed is still there under "Edit".
    const edit = { label: "Edit…", run: () => askAndAdd(bench, live, source, input) };
    if (!(error instanceof NotInPaper)) return announce(error.message, [edit]);
    const { corrected, verdict, quotation } = error;
    const correct = (words: string) => () => add(bench, live, source, { ...input, quotation: words });
    announce(
      [
        "No extract was made, because the kept text does not read so.",
        describeVerdict(verdict, quotation),
        ...(input.page
          ? ["A PDF may hold a formula or a table in another order. Edit the words, and put … for it."]
          : []),
      ],
      [...(corrected === null ? [] : [{ label: "Use the paper's words", run: correct(corrected) }]), edit],
    );
  }
}

async function copyLink(bench: Workbench, live: LiveWiki, path: string, id: string): Promise<void> {
  await navigator.clipboard.writeText(linkToExtract(bench, live, path, id));
  announce("Copied the link to the extract.");
}

function offerToIngest(bench: Workbench, live: LiveWiki, { file, words, page }: Selected): void {
  const run = async (): Promise<void> => {
    const bytes = new Uint8Array(await bench.app.vault.readBinary(file));
    await performOne(bench, live, ingest([inputOf(live, file)]), null);
    const kept = workWithBytes(await bench.read(live), bytes);
    if (kept) await add(bench, live, kept.source, { quotation: words, page, copy: kept.copy, asCopied: true });
  };
  announce(
    [`${file.name} is not in the wiki yet.`, "An extract belongs on a paper's page, so ingest the PDF first."],
    [{ label: "Ingest and extract", run }],
  );
}
