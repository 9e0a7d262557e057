import { Modal } from "obsidian";
import { capitalised } from "../../../core/text/wording";
import {
  type NoticeResult,
  describeLifted,
  gapsIn,
  newsIn,
  noteworthy,
  noticeTally,
} from "../../../core/upkeep/notices/report";
import { describeNotice, noticeAddress } from "../../../core/upkeep/notices/wording";
import { citedInOf } from "../../../core/wiki/standing/evidence";
import { fetchCopies } from "../../intake/fetch/actions";
import { verifyWorks } from "../../intake/verify/actions";
import type { LiveWiki } from "../../live-wiki";
import { growingList, textButton } from "../../ui/controls";
import { previewOnHover } from "../../ui/hover";
import { makeRoomForDialog } from "../../ui/toasts";
import type { Workbench } from "../../workbench";

const FIRST_SHOWN = { first: 50 };

export function showNotices(bench: Workbench, live: LiveWiki, results: readonly NoticeResult[]): void {
  const dialog = new Modal(bench.app).setTitle(capitalised(newsIn(results)));
  const { contentEl, modalEl } = dialog;
  modalEl.addClass("litwiki-dialog", "litwiki-copies", "litwiki-notices");
  const button = (parent: HTMLElement, label: string, action: () => unknown): HTMLElement =>
    textButton(parent, label, () => {
      dialog.close();
      return action();
    });
  const opener = (parent: HTMLElement, { label, path }: NoticeResult): void =>
    previewOnHover(
      bench.app,
      button(parent, label, () => bench.openPage(live, path)),
      live,
      path,
    );

  const drawWork = (list: HTMLElement, result: NoticeResult): void => {
    const { key, notices, added, lifted } = result;
    const source = live.latest?.source(key);
    const row = list.createDiv("litwiki-copy-result");
    row.createEl("strong", { text: source?.work.title ?? key, attr: { dir: "auto" } });
    for (const notice of notices) {
      const [line, href] = [
        row.createDiv(`litwiki-notice-of mod-${notice.kind}`),
        source && noticeAddress(notice, source),
      ];
      if (added.includes(notice)) line.createSpan({ cls: "litwiki-flair", text: "New:" });
      line.appendText(`${describeNotice(notice)} `);
      if (href) line.createEl("a", { text: "Read it", href, attr: { rel: "noopener", target: "_blank" } });
    }
    for (const notice of lifted) row.createDiv({ text: describeLifted(notice) });
    const citing = source ? citedInOf(source).map(({ file }) => live.toVault(file)) : [];
    if (citing.length > 0) row.createDiv({ cls: "litwiki-quiet", text: `You cite it in ${citing.join(", ")}.` });
    const buttons = row.createDiv("litwiki-buttons");
    opener(buttons, result);
    if (notices.some(({ kind }) => kind === "published"))
      button(buttons, "Take the published details", () => verifyWorks(bench, live, [key]));
    if (notices.some(({ kind, from }) => kind === "new-version" && from === "arxiv"))
      button(buttons, "Fetch the new version", () => fetchCopies(bench, live, [key]));
  };

  contentEl.createEl("p", { text: `${noticeTally(results)}.` });
  growingList(contentEl, noteworthy(results), drawWork, FIRST_SHOWN);
  const drawGap = (list: HTMLElement, { heading, cause, works }: ReturnType<typeof gapsIn>[number]): void => {
    const details = list.createEl("details", "litwiki-notice-gap");
    details.createEl("summary", { text: `${heading}. ${cause}` });
    growingList(details, works, opener, FIRST_SHOWN);
  };
  growingList(contentEl, gapsIn(results), drawGap, FIRST_SHOWN);
  makeRoomForDialog();
  dialog.open();
}
