import { Setting, debounce } from "obsidian";
import { citableOf } from "../../../core/formats/writers/citable";
import { FORMATS, FORMAT_IDS, type FormatId } from "../../../core/formats/writers/formats";
import { Refusal, messageOf } from "../../../core/refusal";
import { joinPath, leavesWiki } from "../../../core/text/paths";
import { counted } from "../../../core/text/wording";
import type { Source } from "../../../core/wiki/sources/source";
import type { Wiki } from "../../../core/wiki/wiki";
import { datedPath, destinationFault } from "../../../core/writing/export/destination";
import { whyNone } from "../../../core/writing/export/export";
import { describeIncomplete, incompleteAmong } from "../../../core/writing/export/gaps";
import { LIGHTKONE } from "../../../core/writing/export/lightkone/write-back";
import { type Selection, labelOf } from "../../../core/writing/export/selection";
import type { LiveWiki } from "../../live-wiki";
import { growingList } from "../../ui/controls";
import { type Choice, FormDialog, unless } from "../../ui/form";
import { PathSuggest } from "../../ui/path-suggest";
import type { Workbench } from "../../workbench";
import { copyExport, saveExport, saveLightkone, selected } from "./deliver";
import { addSelectors } from "./selectors";

type Target = FormatId | typeof LIGHTKONE;
type Delivery = () => Promise<void>;

const FORMAT_KEY = "literature-wiki-export-format";
const LIGHTKONE_FILE = "lightkone/library.json";
const TYPING_PAUSE = 150;

/** With `keys`, exports those works; without, lets the user select. */
export async function openExportDialog(bench: Workbench, live: LiveWiki, keys?: string[]): Promise<void> {
  const wiki = await bench.read(live);
  if (wiki.everySource.length === 0) throw new Refusal(whyNone(wiki));
  const deliver = await new ExportDialog(bench, live, wiki, keys).choose();
  await deliver?.();
}

class ExportDialog extends FormDialog<Delivery> {
  private format: Target;
  private readonly selection: () => Selection;
  private readonly fileEl: HTMLInputElement;
  private readonly summaryEl: HTMLElement;
  /** Why the selection cannot be exported, once that is known. */
  private fault: string | null = null;
  private turn = 0;

  constructor(
    private readonly bench: Workbench,
    private readonly live: LiveWiki,
    private readonly wiki: Wiki,
    keys: string[] | undefined,
  ) {
    super(bench.app, "Export", "litwiki-export");
    const { app, contentEl } = this;
    this.modalEl.addClass("litwiki-details");
    this.format = FORMAT_IDS.find((id) => id === app.loadLocalStorage(FORMAT_KEY)) ?? "bibtex";
    new Setting(contentEl).setName("Format").addDropdown((dropdown) => {
      for (const id of FORMAT_IDS) dropdown.addOption(id, FORMATS[id].name);
      dropdown.addOption(LIGHTKONE, "Library for lightkone").setValue(this.format);
      dropdown.onChange((format) => {
        this.format = format as Target;
        this.showDefaultFile();
      });
    });
    this.selection = keys ? () => ({ keys }) : addSelectors(app, contentEl, wiki);
    this.fileEl = new Setting(contentEl).setName("Save to").controlEl.createEl("input", {
      type: "text",
      attr: { "aria-label": "Save to", spellcheck: "false" },
    });
    new PathSuggest(app, this.fileEl, () => this.earlierFiles());
    this.summaryEl = this.modalEl.createDiv({ cls: "litwiki-export-summary", attr: { "aria-live": "polite" } });
    const countSoon = debounce(() => void this.count(), TYPING_PAUSE, true);
    contentEl.addEventListener("input", () => {
      this.fault = null;
      this.showDefaultFile();
      countSoon();
    });
  }

  async choose(): Promise<Delivery | null> {
    this.showDefaultFile();
    await this.count();
    const delivery = await this.ask(
      { label: "Save", answer: () => this.saving() },
      { label: "Copy", answer: () => this.copying() },
    );
    if (delivery) this.app.saveLocalStorage(FORMAT_KEY, this.format);
    return delivery;
  }

  private saving(): ReturnType<Choice<Delivery>["answer"]> {
    const { bench, live, wiki, format } = this;
    const selection = this.selection();
    const typed = joinPath(this.fileEl.value.trim());
    if (leavesWiki(typed)) return { fault: "Name a file inside the vault." };
    if (format === LIGHTKONE)
      return unless(this.fault, () => saveLightkone(bench, live, selection, live.fromVault(typed || LIGHTKONE_FILE)));
    const named = /\.[^/.]+$/.test(typed) ? typed : `${typed}.${FORMATS[format].extension}`;
    const out = typed === "" ? undefined : live.fromVault(named);
    return unless(this.fault ?? (out && destinationFault(wiki, out)), () =>
      saveExport(bench, live, selection, format, out),
    );
  }

  private copying(): ReturnType<Choice<Delivery>["answer"]> {
    const { bench, live, format } = this;
    const selection = this.selection();
    if (format === LIGHTKONE) return { fault: "A lightkone library is merged into its file, so it can only be saved." };
    return unless(this.fault, () => copyExport(bench, live, selection, format));
  }

  private showDefaultFile(): void {
    const { live, wiki, format } = this;
    const today = live.open.host.clock.today();
    this.fileEl.placeholder =
      format === LIGHTKONE
        ? LIGHTKONE_FILE
        : live.toVault(datedPath(wiki, today, labelOf(this.selection()), FORMATS[format].extension));
  }

  private earlierFiles(): string[] {
    const wanted = this.format === LIGHTKONE ? "library.json" : `.${FORMATS[this.format].extension}`;
    const paths = this.app.vault.getFiles().map(({ path }) => path);
    return paths.filter((path) => path.endsWith(wanted) && !destinationFault(this.wiki, this.live.fromVault(path)));
  }

  private async count(): Promise<void> {
    const turn = ++this.turn;
    const found = await selected(this.bench, this.live, this.wiki, this.selection()).catch(messageOf);
    if (turn !== this.turn) return;
    this.fault = typeof found === "string" ? found : found.length === 0 ? whyNone(this.wiki) : null;
    this.summaryEl.empty();
    if (typeof found === "string") this.summaryEl.setText(found);
    else this.summarise(found);
  }

  private summarise(sources: readonly Source[]): void {
    this.summaryEl.createDiv({ cls: "litwiki-export-count", text: counted(sources.length, "paper") });
    const incomplete = incompleteAmong(sources.map(citableOf));
    if (incomplete.length === 0) return;
    const details = this.summaryEl.createEl("details");
    details.createEl("summary", {
      text: `${counted(incomplete.length, "lacks", "lack")} something that a citation needs`,
    });
    growingList(
      details.createDiv("litwiki-export-gaps"),
      incomplete,
      (list, work) => list.createDiv({ text: describeIncomplete(work) }),
      { first: 20 },
    );
  }
}
