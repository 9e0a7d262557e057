import { groupBy } from "../../text/collections";
import { counted } from "../../text/wording";
import { NOTICE_KINDS, type Notice } from "../../wiki/standing/notices";
import type { Heard } from "./ask";
import { describeNotice } from "./wording";

export interface NoticeResult extends Pick<Heard, "state" | "cause"> {
  key: string;
  path: string;
  label: string;
  /** All that matter now, whenever they were learnt. */
  notices: Notice[];
  /** Those of them that this check found. */
  added: Notice[];
  /** Those that a reinstatement has lifted, or that their service no longer lists. */
  lifted: Notice[];
}

const STATES = { unknown: "Unknown", checked: "Not asked about new versions", uncheckable: "Cannot be checked" };

/** "38 papers checked, 2 unknown, 5 cannot be checked". */
export function noticeTally(results: readonly NoticeResult[]): string {
  const count = (wanted: Heard["state"]): number => results.filter(({ state }) => state === wanted).length;
  const others = [`${count("unknown")} unknown`, `${count("uncheckable")} cannot be checked`];
  return [`${counted(count("checked"), "paper")} checked`, ...others.filter((part) => !part.startsWith("0"))].join(
    ", ",
  );
}

/** It never says that there is nothing new unless something was checked. */
export function newsIn(results: readonly NoticeResult[]): string {
  const count = results.flatMap(({ added }) => added).length;
  if (count > 0) return counted(count, "new notice");
  if (results.length === 0) return "there is no paper to check";
  const lifted = results.flatMap((result) => result.lifted).length;
  if (lifted > 0) return `${counted(lifted, "notice")} no longer in force`;
  if (results.every(({ state }) => state !== "checked")) return "nothing could be checked";
  return results.every(({ state }) => state === "checked") ? "no new notices" : "no new notices among those checked";
}

/** The works that there is something to say about: those with news first, and then the gravest. */
export function noteworthy(results: readonly NoticeResult[]): NoticeResult[] {
  const rank = ({ notices: [gravest], added, lifted }: NoticeResult): number =>
    (added.length + lifted.length > 0 ? 0 : NOTICE_KINDS.length) +
    NOTICE_KINDS.indexOf(gravest?.kind ?? "reinstatement");
  return results.filter(({ notices, lifted }) => notices.length + lifted.length > 0).sort((a, b) => rank(a) - rank(b));
}

export function describeLifted(notice: Notice): string {
  return `No longer in force: ${describeNotice(notice)}`;
}

/** The works that were not checked, or not in full, by cause. Failures come first. */
export function gapsIn(results: readonly NoticeResult[]): { heading: string; cause: string; works: NoticeResult[] }[] {
  return Object.entries(STATES).flatMap(([state, words]) => {
    const affected = results.filter((result) => result.state === state && result.cause !== null);
    return [...groupBy(affected, ({ cause }) => cause ?? "")].map(([cause, works]) => {
      return { heading: `${words}: ${counted(works.length, "paper")}`, cause, works };
    });
  });
}
