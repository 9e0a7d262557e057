import type { Task } from "../../task";
import { groupBy } from "../../text/collections";
import { foldedWords } from "../../text/fold";
import { textOf } from "../../upkeep/lint/files";
import type { RuleContext } from "../../upkeep/lint/rule";
import { type Judged, judgePage } from "../../upkeep/lint/rules/extracts/judge";
import { type Page, plainText } from "../../wiki/page";
import type { Source } from "../../wiki/sources/source";
import type { Checked } from "../../writing/manuscript/load";
import { judgeQuotation } from "../../writing/manuscript/quotations";
import type { Dependence } from "../dependencies/dependence";
import type { Dependencies } from "../dependencies/graph";
import { KeptTexts } from "../kept-text/kept-texts";
import { admissions, asManuscript, brokenCitations, deadLinks, markedStatements, ownWords } from "./page-text";
import { extractFinding, passageFindings, quotationFindings } from "./quotations";
import { type Reason, finding, placed } from "./reason";
import { withoutRelations } from "./subjects";
import { type Compared, type Use, listedRetraction, usesOf } from "./uses";
import { copyFindings, disputeFindings, standingFindings, uncheckedFindings } from "./works";

/** One page or manuscript by itself, and the pages that it leads on to. */
export interface Examined {
  reasons: Reason[];
  works: Source[];
  pages: Dependence[];
}

const UNOPENED = finding("unresolved", "The page cannot be opened on this device.");

/** Checks what each page rests on directly. Every page, and every work's extracts and copies, is examined once. */
export class Examiner {
  /** Hears of the steps within one page. */
  task: Task;
  private readonly examined = new Map<Page, Examined>();
  private readonly extracts = new Map<Source, Judged[]>();
  private readonly copies = new Map<Source, ReturnType<typeof copyFindings>>();
  private texts: KeptTexts;

  constructor(
    private readonly context: RuleContext,
    private readonly graph: Dependencies,
    private readonly checkedOn: (source: Source) => string | null,
  ) {
    this.task = context.draft.task;
    this.texts = new KeptTexts(context.draft, context.wiki);
  }

  async page(page: Page): Promise<Examined> {
    const examined = this.examined.get(page) ?? (await this.readPage(page));
    this.examined.set(page, examined);
    return examined;
  }

  /** A chapter's citations are in the graph under the main file that takes it in. */
  async manuscript(manuscript: Checked): Promise<Examined> {
    const all = await Promise.all(this.graph.manuscripts.map((path) => this.graph.under(path)));
    const under = all.flat().filter(({ file }) => manuscript.files.has(file));
    const marked = [...manuscript.files].flatMap(([path, text]) => markedStatements(path, text));
    return this.examine(manuscript, under, [...marked, ...brokenCitations(manuscript, false)]);
  }

  private async readPage(page: Page): Promise<Examined> {
    const { context } = this;
    const { wiki, draft } = context;
    const text = page.problem?.part === "file" ? "" : await textOf(draft, page.path);
    if (text === null) return { reasons: placed({ ...page, line: 1 }, [UNOPENED]), works: [], pages: [] };
    const words = ownWords(wiki, page.path, text);
    const manuscript = await asManuscript(context, page.path, words);
    const found = [
      ...markedStatements(page.path, text),
      ...admissions(wiki, page),
      ...deadLinks(context, page, words),
      ...brokenCitations(manuscript, true),
    ];
    return this.examine(manuscript, withoutRelations(wiki, await this.graph.under(page.path)), found);
  }

  private async examine(manuscript: Checked, under: readonly Dependence[], reasons: Reason[]): Promise<Examined> {
    const { wiki, draft } = this.context;
    const own = wiki.sourceAt(manuscript.path);
    const cited = under.filter(({ via, source }) => source && !["tag", "copy", "extract"].includes(via));
    const checked = [...(await this.quotations(manuscript)), ...(await this.passages(manuscript, cited))];
    for (const { file: path, line, source, extract } of cited) {
      if (!source || extract === null) continue;
      const judged = (await this.extractsOf(source)).find(({ id }) => id === extract);
      checked.push({ source, reasons: placed({ path, line }, [extractFinding(source, extract, judged)]) });
    }
    for (const judged of own ? await this.extractsOf(own) : [])
      if (own && judged.outcome !== "other")
        reasons.push(...placed({ ...own, line: judged.line }, [extractFinding(own, judged.id, judged)]));
    reasons.push(...checked.flatMap((each) => each.reasons));

    const byWork = groupBy(usesOf(own, cited, manuscript, checked), ({ source }) => source);
    const works = new Set(byWork.keys());
    for (const [index, [source, uses]] of [...byWork].entries()) {
      await this.task.step("Tracing citations", index, byWork.size);
      const bare = uses.find(({ isChecked }) => !isChecked);
      const against = [
        ...standingFindings(wiki, source, works),
        ...disputeFindings(wiki, source, works, manuscript.path),
        ...uncheckedFindings(source, this.checkedOn(source)),
      ];
      const [first, copies] = [uses[0] as Use, await this.copiesOf(source)];
      reasons.push(...placed(first, against), ...placed(bare ?? first, bare ? copies.isBare : copies.isTraced));
      this.texts.forget(source);
    }
    reasons.push(...under.flatMap((dependence) => listedRetraction(dependence, works)));
    // Lets go of every text that was read, since a pass may cover a whole library.
    this.texts = new KeptTexts(draft, wiki);
    return { reasons, works: [...works], pages: under.filter(({ source }) => !source) };
  }

  private async quotations(manuscript: Checked): Promise<Compared[]> {
    const { wiki, draft } = this.context;
    const compared: Compared[] = [];
    for (const [index, quotation] of manuscript.quotations.entries()) {
      await this.task.step("Checking quotations", index, manuscript.quotations.length);
      const judged = await judgeQuotation(this.texts, manuscript, quotation);
      const source = "source" in judged ? judged.source : null;
      const page = source && judged.outcome === "failed" && source.path !== manuscript.path ? source.path : null;
      const notes = page ? plainText(ownWords(wiki, page, (await textOf(draft, page)) ?? "")) : "";
      const isNoted = foldedWords(notes).join(" ").includes(foldedWords(quotation.text).join(" "));
      const lines = quotation.citations.map(({ line }) => line);
      compared.push({ source, lines, reasons: placed(quotation, quotationFindings(judged, isNoted)) });
    }
    return compared;
  }

  private async passages({ path, files }: Checked, cited: readonly Dependence[]): Promise<Compared[]> {
    if (this.context.wiki.pages.get(path)?.properties.question === undefined) return [];
    const [rows, compared] = [files.get(path)?.split("\n") ?? [], [] as Compared[]];
    for (const [line, links] of groupBy(cited, (each) => each.line)) {
      const findings = await passageFindings(this.texts, rows[line - 1] ?? "", links);
      compared.push({ source: links[0]?.source ?? null, reasons: placed({ path, line }, findings) });
    }
    return compared;
  }

  private async extractsOf(source: Source): Promise<Judged[]> {
    const read = async (): Promise<Judged[]> => {
      const text = source.page.extracts.length > 0 ? await textOf(this.context.draft, source.path) : null;
      return text === null ? [] : judgePage(this.context, source, text, () => this.texts.of(source));
    };
    const judged = this.extracts.get(source) ?? (await read());
    this.extracts.set(source, judged);
    return judged;
  }

  private async copiesOf(source: Source): Promise<ReturnType<typeof copyFindings>> {
    const found = this.copies.get(source) ?? copyFindings(source, await this.texts.of(source));
    this.copies.set(source, found);
    return found;
  }
}
