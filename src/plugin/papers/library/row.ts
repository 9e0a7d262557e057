import { setIcon, setTooltip } from "obsidian";
import { GRADE_WORDS, filingOf } from "../../../core/papers/library/filing";
import { capitalised, listed } from "../../../core/text/wording";
import { openNotices } from "../../../core/upkeep/notices/standing";
import { NOTICE_TITLES, describeNotice } from "../../../core/upkeep/notices/wording";
import { noteLabel } from "../../../core/wiki/sources/own-note";
import type { Source } from "../../../core/wiki/sources/source";
import { type Work, namedPeople } from "../../../core/wiki/sources/work";
import { isInternal, isOwnNote, setAsideRemark } from "../../../core/wiki/standing/evidence";
import { retractionOf } from "../../../core/wiki/standing/notices";

const NAMES_SHOWN = 3;

/** The parts of a row that a click does something else on than open the page. */
type RowPart = "select" | "pdf" | "star";

/** `reason` says why the work stands where it does in the list. */
export function drawRow(row: HTMLElement, source: Source, reason?: string): void {
  const { title, year, venue } = source.work;
  const { isStarred, hasPdf, grade, readParts, readOn } = filingOf(source);
  setIcon(part(row, "select").createDiv("litwiki-library-row-box"), "check");
  const text = row.createDiv("litwiki-library-row-text");
  text.createDiv({
    cls: "litwiki-library-row-title",
    text: title ?? source.key,
    title: title ?? "",
    attr: { dir: "auto" },
  });
  const line = text.createDiv("litwiki-library-row-line");
  const details = [namesOf(source.work), year, venue].filter(Boolean).join(" · ");
  if (reason) line.createSpan({ cls: "litwiki-queue-reason", text: reason, title: reason });
  line.createSpan({ cls: "litwiki-library-row-details", text: details || source.key });
  const [notice] = openNotices(source);
  if (notice) {
    const cls = `litwiki-library-row-grade${retractionOf(source) ? " mod-retracted" : ""}`;
    setTooltip(line.createSpan({ cls, text: NOTICE_TITLES[notice.kind] }), describeNotice(notice));
  }
  const aside = setAsideRemark(source);
  if (aside) setTooltip(line.createSpan({ cls: "litwiki-library-row-grade mod-set-aside", text: "Set aside" }), aside);
  if (isInternal(source))
    line.createSpan({
      cls: "litwiki-library-row-grade",
      text: isOwnNote(source) ? noteLabel(source.page) : "Internal",
    });
  row.toggleClass("is-set-aside", aside !== null);
  if (grade !== "ungraded") {
    const badge = line.createSpan({ cls: `litwiki-library-row-grade mod-${grade}`, text: capitalised(grade) });
    const parts = grade === "parts" ? readParts : null;
    setTooltip(badge, [capitalised(GRADE_WORDS[grade]), parts, readOn].filter(Boolean).join(", "));
  }
  if (hasPdf) icon(part(row, "pdf"), "file-text", "Open the PDF");
  else row.createDiv("litwiki-library-row-part");
  icon(part(row, "star"), "star", isStarred ? "Unstar" : "Star");
  row.toggleClass("is-starred", isStarred);
}

export function partClicked(event: MouseEvent): RowPart | undefined {
  return (event.target as Element).closest<HTMLElement>("[data-part]")?.dataset.part as RowPart | undefined;
}

function part(row: HTMLElement, name: RowPart): HTMLElement {
  return row.createDiv({ cls: "litwiki-library-row-part", attr: { "data-part": name } });
}

function icon(el: HTMLElement, name: string, label: string): void {
  setIcon(el, name);
  setTooltip(el, label);
}

function namesOf(work: Work): string {
  const names = namedPeople(work).map(({ family }) => family);
  return names.length > NAMES_SHOWN || (work.etAl && names.length > 0) ? `${names[0]} et al.` : listed(names);
}
