import { asText } from "../../../../markdown/yaml/read";
import { isDate } from "../../../../text/dates";
import { compareText } from "../../../../text/fold";
import type { Page } from "../../../../wiki/page";

export const REVISION_PROPERTIES = ["updated", "last_updated"];

/** The day that a property gives, with any time after it dropped. Null when it is absent or no date. */
export function dateIn({ properties }: Page, name: string): string | null {
  const day = /^\d{4}-\d\d-\d\d(?!\d)/.exec(asText(properties[name]) ?? "")?.[0];
  return day !== undefined && isDate(day) ? day : null;
}

/** The latest of a page's own dates. The file's time is no guide, since syncing and regenerating change it. */
export function lastRevised(page: Page): { day: string; property: string } | null {
  const dates = ["created", ...REVISION_PROPERTIES].flatMap((property) => {
    const day = dateIn(page, property);
    return day === null ? [] : [{ day, property }];
  });
  return dates.sort((a, b) => compareText(a.day, b.day)).at(-1) ?? null;
}
