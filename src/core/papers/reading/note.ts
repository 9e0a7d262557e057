import { appendToSection } from "../../markdown/sections";
import { applySplices } from "../../markdown/splice";
import { structureOf, swallowsFence, visibleText } from "../../markdown/structure";
import { Refusal } from "../../refusal";
import { lineStart } from "../../text/lines";
import { RECORD_LANGUAGE } from "../../wiki/record";
import { GIST_HEADINGS } from "../../wiki/settings/settings";
import type { Operation } from "../../wiki/wiki-draft";

const LONGEST_NOTE = 100_000;
/** A section is found by its name at any level. */
const SECTIONS = [...GIST_HEADINGS, "Abstract", "Notes", "Extracts"].map((name) => name.toLowerCase());
const OPENS_BLOCK = /^(?:[-+*] |\d{1,9}[.)] |#{1,6} |[>|]|```|~~~|\$\$)/;

/** Adds "2026-03-31 — text" to the end of a work's notes. */
export function addNote(reference: string, typed: string): Operation {
  return {
    name: "note",
    async run(draft) {
      const { key, path } = (await draft.wiki()).requireSource(reference);
      const fault = noteFault(typed);
      if (fault) throw new Refusal(fault);
      await draft.edit(path, (text) => {
        if (swallowsFence(text, RECORD_LANGUAGE)) throw new Refusal("it has a code block that is never closed");
        return appendToSection(text, "Notes", entryOf(typed, draft.today), (heading) => heading === "Extracts");
      });
      return { subject: `added a note to ${key}`, result: null };
    },
  };
}

/** Why a text cannot be a note, or null. Where something should have been closed only its writer knows. */
export function noteFault(typed: string): string | null {
  if (typed.length > LONGEST_NOTE) return `A note can have at most ${LONGEST_NOTE} characters. Give it its own page.`;
  if (tidied(typed) === "") return "The note is empty. Write what you want to remember.";
  const probe = `${entryOf(typed, "0")}\n\n# End`;
  const visible = visibleText(probe).replace(/\\[<$%]/g, "");
  const unclosed = [
    structureOf(probe).headings.at(-1)?.to !== probe.length && "a block of code or HTML",
    /<!--|%%/.test(visible) && "a comment",
    visible.split("$$").length % 2 === 0 && "a formula with $$",
  ].find((what) => what !== false);
  return unclosed ? `The note opens ${unclosed} and never closes it, which would swallow the rest of the page.` : null;
}

function tidied(typed: string): string {
  return typed
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .trim();
}

/** The Markdown as it was typed, but for the marks that the page itself is built from. */
function entryOf(typed: string, today: string): string {
  const text = tidied(typed)
    .replace(/<(?=!--[ \t]*AUTO[ \t]*:)/gi, "&lt;")
    .replace(/\[(?=!references\])|\^(?=e\d+[ \t]*$)/gim, "\\$&")
    .replace(/([`~]{3}[ \t]*)litwiki-record/gi, "$1yaml");
  const entry = `${today} —${OPENS_BLOCK.test(text) ? "\n\n" : " "}${text}`;
  const splices = structureOf(entry).headings.flatMap(({ from, to, level, text: name }) => {
    const lastLine = lineStart(entry, to - 1);
    // A line of dashes under a paragraph was meant as a rule.
    if (lastLine > from) return [{ from: lastLine, to: lastLine, insert: "\n" }];
    if (SECTIONS.includes(name.toLowerCase())) return [{ from, to, insert: `**${name}**\n` }];
    return level < 3 ? [{ from, to, insert: `### ${name}` }] : [];
  });
  return applySplices(entry, splices).trimEnd();
}
