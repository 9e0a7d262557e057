import { nameKey } from "../../markdown/names";
import { Refusal } from "../../refusal";
import { toBytes } from "../../text/utf8";

const LONGEST = 200;

export function tagOf(label: string): string {
  return `snapshot/${label}`;
}

/** White space becomes hyphens. The tag's full name stands for its label. */
export function cleanLabel(typed: string): string {
  return typed
    .trim()
    .replace(/^snapshot\/(?=.)/, "")
    .replace(/\s+/g, "-")
    .normalize("NFC");
}

/** Why a new snapshot cannot have this label, or null. A tag is a file, so its name must also suit every disk. */
export function labelFault(typed: string, taken: Iterable<string>): string | null {
  const label = cleanLabel(typed);
  if (label === "") return "A snapshot needs a label, such as thesis-submitted.";
  if (/[~^:?*[\\/"<>|\p{Cc}\p{Cs}]|\.\.|@\{|^\.|\.(lock)?$/u.test(label))
    return 'A label cannot hold ~ ^ : ? * [ \\ / " < > | .. or @{, start or end with a dot, or end in .lock.';
  if (/^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(label)) return `Windows reserves "${label}". Choose another label.`;
  if (toBytes(label).length > LONGEST) return `That label is longer than ${LONGEST} bytes. Shorten it.`;
  const twin = [...taken].find((other) => nameKey(other) === nameKey(label));
  return twin === undefined ? null : `${tagOf(twin)} already exists. Choose another label, or delete that snapshot.`;
}

export function requireLabel(typed: string, taken: Iterable<string>): string {
  const fault = labelFault(typed, taken);
  if (fault) throw new Refusal(fault);
  return cleanLabel(typed);
}
