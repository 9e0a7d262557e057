import { inertLine, visibleLine } from "../../markdown/inert";
import { blanked, commentsIn, outsideCode, visibleText } from "../../markdown/structure";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { fold } from "../../text/fold";
import { appendParagraph, withEndingsOf } from "../../text/lines";
import { textReader } from "../../wiki/loader";
import { plainText } from "../../wiki/page";
import { isOwnNote } from "../../wiki/standing/evidence";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { ruleOf } from "./capture";
import { closeCorrections, requireCorrection } from "./corrections";

/** In characters. */
const LONGEST_RULE = 300;

const OPENING = "# Style rules\n\nEach item of this list is given to the model with every request. Edit or remove any.";
const ITEM =
  /^[ \t>]*(?:[-+*]|\d+[.)])[ \t]+(?:\[.\] )?(\S.*(?:\n(?![ \t>]*(?:[-+*]|\d+[.)]|#+)\s|[-`~]{3})[ \t]*\S.*)*)/gm;

/** The items of the file's lists, as plain text. Its other words, its comments and its code blocks are no rules. */
export async function styleRules(draft: WikiDraft): Promise<string[]> {
  const path = (await draft.wiki()).settings.paths.style;
  return rulesIn((await textReader({ read: (file) => draft.bytes(file) })(path)) ?? "");
}

function rulesIn(written: string): string[] {
  const text = written
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/\u00a0/g, " ");
  const visible = visibleText(text);
  const items = [...blanked(text, commentsIn(outsideCode(text))).matchAll(ITEM)]
    .filter(({ 0: item, index }) => /^[\s>]*[-+*\d]/.test(visible.slice(index, index + item.length)))
    .map(([, words = ""]) => visibleLine(plainText(words)));
  return unique(items.filter(Boolean));
}

export function ruleFault(rule: string): string | null {
  if (visibleLine(rule) === "") return "Word the rule as you would tell it to an assistant.";
  return rule.length > LONGEST_RULE ? `Keep a rule within ${LONGEST_RULE} characters.` : null;
}

/** `from` is a correction's id or a note's key. Only a lesson, whose rule the user has worded already, needs no `wording`. */
export function addStyleRule(wording: string, from?: string): Operation<string> {
  return {
    name: "style",
    async run(draft) {
      const wiki = await draft.wiki();
      const note = from === undefined ? null : wiki.source(from);
      if (note && !isOwnNote(note)) throw new Refusal(`${note.key} is not a note that you captured.`);
      if (from !== undefined && !note) await closeCorrections(draft, [requireCorrection(wiki, from).id], "promoted");
      const rule = visibleLine(wording) || (note ? ruleOf(note) : "");
      const fault = ruleFault(rule);
      if (fault) throw new Refusal(fault);
      const path = wiki.settings.paths.style;
      if (!wiki.files.has(path)) draft.create(path, `${OPENING}\n`);
      await draft.edit(path, (text) => withRule(text, rule));
      return { subject: "added a style rule", details: [inertLine(rule)], result: path };
    },
  };
}

function withRule(text: string, rule: string): string {
  const [row, known] = [`- ${inertLine(rule)}`, rulesIn(text)];
  if (known.map(fold).includes(fold(rulesIn(row)[0] ?? rule))) return text;
  const endsInList = /(^|\n)- .*\r?\n$/.test(text);
  const after = endsInList ? text + withEndingsOf(text, `${row}\n`) : appendParagraph(text, row);
  if (rulesIn(after).length === known.length) throw new Refusal("it has a code block that is never closed");
  return after;
}
