import { addNamePage } from "../../compile/name-pages";
import { type Name, type NameKind, registerOf } from "../../compile/names/register";
import { Refusal } from "../../refusal";
import { foldedWords } from "../../text/fold";
import { counted, listed } from "../../text/wording";
import type { Wiki } from "../../wiki/wiki";
import type { Operation } from "../../wiki/wiki-draft";

const NAMES_OFFERED = 5;

/** Gives the path of the page, which may have been there already. */
export function makeNamePage(kind: NameKind, wanted: string): Operation<string> {
  return {
    name: "page",
    async run(draft) {
      const wiki = await draft.wiki();
      const name = requireName(wiki, kind, wanted);
      return { subject: `${kind} ${name.label}`, result: await addNamePage(draft, wiki, name) };
    },
  };
}

/** A part of a name will do when it fits only one. */
function requireName(wiki: Wiki, kind: NameKind, wanted: string): Name {
  const register = registerOf(wiki, kind);
  const exact = register.named(wanted);
  if (exact) return exact;
  const words = foldedWords(wanted);
  const fits = (name: string | null): boolean => {
    const own = foldedWords(name ?? "");
    return words.length > 0 && words.every((word) => own.includes(word));
  };
  const fitting = register.all.filter(({ label }) => fits(label));
  const [first, second] = fitting;
  if (!first) throw new Refusal(whyUnknown(wiki, kind, wanted, fits));
  if (!second) return first;
  const offered = fitting.slice(0, NAMES_OFFERED).map(({ stored }) => `"${stored}"`);
  const more = fitting.length > NAMES_OFFERED ? [`${fitting.length - NAMES_OFFERED} more`] : [];
  throw new Refusal(`"${wanted}" could be ${listed([...offered, ...more], "or")}. Give the whole name.`);
}

/** A name can stand on many pages and still not count. */
function whyUnknown(wiki: Wiki, kind: NameKind, wanted: string, fits: (name: string | null) => boolean): string {
  const isVenue = kind === "venue";
  const inRole = wiki.sources.filter(({ work }) =>
    isVenue ? fits(work.publisher) : work.editors.some(({ given, family }) => fits(`${given} ${family}`)),
  );
  if (inRole.length === 0) return `No paper has the ${kind} "${wanted}". Give the name as a source page writes it.`;
  const works = counted(inRole.length, "work");
  return isVenue
    ? `"${wanted}" is the publisher of ${works}, and a publisher is not a venue. Give a journal, a conference or a collection.`
    : `"${wanted}" is an editor of ${works}, and editors count only where a work has no authors. Give an author.`;
}
