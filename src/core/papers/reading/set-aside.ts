import { inertLine, visibleLine } from "../../markdown/inert";
import { setProperties } from "../../markdown/properties";
import { Refusal } from "../../refusal";
import { packReferences, tidyReference, unpackReferences } from "../../wiki/cited/fingerprint";
import { printedIds, withoutIds } from "../../wiki/cited/identifiers";
import { ReferenceMatcher } from "../../wiki/cited/matcher";
import { numbersIn } from "../../wiki/cited/numbers";
import { wordingOf } from "../../wiki/cited/wording";
import { summarise } from "../../wiki/page";
import { isParticle } from "../../wiki/sources/people";
import { type Source, sourceOf } from "../../wiki/sources/source";
import { type Work, emptyWork } from "../../wiki/sources/work";
import { setAsideOf } from "../../wiki/standing/evidence";
import type { Operation } from "../../wiki/wiki-draft";
import { type Filed, filing } from "../library/operations";
import { KeyIssuer } from "../sources/keys";
import { newSourcePage } from "../sources/page";

const LONGEST_REASON = 500;
const SEVERAL_AUTHORS = /\bet al\b| and | & |\p{Lu}\.?[,;] \p{Lu}\p{Ll}|, \p{Lu}\. \p{Lu}\p{Ll}/u;

/** Why a text cannot be the reason, or null. */
export function reasonFault(
  typed: string,
  whenEmpty = "Say why it is set aside, so that you need not look at it twice.",
): string | null {
  if (typed.length > LONGEST_REASON)
    return `A reason can have at most ${LONGEST_REASON} characters. Put the rest in a note.`;
  const saysNothing = /^(true|false|null|~|)$/i.test(visibleLine(typed));
  return saysNothing ? whenEmpty : null;
}

/** The date moves only when the reason does. */
export function setAside(references: readonly string[], typed: string): Operation<Filed> {
  return filing("set-aside", references, (_, today) => {
    const reason = requireReason(typed);
    return {
      subject: (works) => `set ${works} aside`,
      edit: (source) =>
        setAsideOf(source)?.reason === reason
          ? null
          : (text) => setProperties(text, { set_aside: reason, set_aside_on: today }),
    };
  });
}

export function bringBack(references: readonly string[]): Operation<Filed> {
  return filing("bring-back", references, () => ({
    subject: (works) => `brought ${works} back`,
    edit(source) {
      // An adopted card says so in its own way too. Its reason stays, as history.
      const card = source.page.properties.state === "excluded" && { state: "registered" };
      return setAsideOf(source)
        ? (text) => setProperties(text, { set_aside: null, set_aside_on: null, ...card })
        : null;
    },
  }));
}

/** Sets aside a work that is known only as a reference, and asks no service. Its page has what the reference gives. */
export function setAsideReference(printed: string, typed: string): Operation<Filed> {
  return {
    name: "set-aside",
    async run(draft) {
      const reason = requireReason(typed);
      const wiki = await draft.wiki();
      const reference = tidyReference(visibleLine(printed));
      const citing = { ...summarise("", ""), cited: packReferences([reference]) };
      const matchAmong = (works: readonly Source[]): unknown => new ReferenceMatcher(works).matchesOf(citing)[0];
      const known = matchAmong(wiki.everySource);
      if (typeof known === "string") return setAside([known], reason).run(draft);
      if (known) throw new Refusal("The reference fits several works of the library. Name the one you mean by key.");

      const work = workIn(reference);
      const keys = new KeyIssuer(draft, wiki);
      const key = keys.issue(work);
      const path = keys.pathFor(key);
      const page = {
        key,
        work,
        gist: null,
        notes: `Cited as: ${inertLine(reference)}`,
        properties: { set_aside: reason, set_aside_on: draft.today },
        record: { metadata_from: "reference" },
      };
      const text = newSourcePage(page, wiki.settings, draft.today);
      const made = sourceOf(summarise(path, text));
      if (!made || matchAmong([made]) !== key)
        throw new Refusal("The reference says too little to know the work again. Add the work, then set it aside.");
      draft.create(path, text);
      return { subject: `set ${key} aside`, result: { changed: [key], failed: [] } };
    },
  };
}

function requireReason(typed: string): string {
  const fault = reasonFault(typed);
  if (fault) throw new Refusal(fault);
  return visibleLine(typed);
}

/** Read as the matcher of citations reads it, so that the two agree. */
function workIn(reference: string): Work {
  const words = withoutIds(reference);
  const { names, titles } = wordingOf(words);
  const { years, place } = numbersIn(words);
  const [print] = unpackReferences(packReferences([reference]));
  const ids = printedIds(reference).likely;
  const id = (kind: string): string | null => ids.find((each) => each.startsWith(kind))?.slice(kind.length) ?? null;
  // A reference that opens with its title gives a word of that for a name.
  const name = /^\p{Ll}+$/u.test(names[0] ?? "") && ids.length > 0 ? undefined : names[0];
  // After a middle initial, the rest of the authors can pass for a title.
  const title = print?.isTitled ? (titles.find((each) => !each.startsWith(`${name} and `)) ?? null) : null;
  const before = name === undefined ? [] : words.slice(0, words.indexOf(name)).split(" ").filter(Boolean);
  const particles = before.slice(before.findLastIndex((word) => !isParticle(word)) + 1);
  return {
    ...emptyWork(),
    title,
    authors: name === undefined ? [] : [{ family: [...particles, name].join(" "), given: "" }],
    etAl: SEVERAL_AUTHORS.test(words.slice(0, title === null ? 40 : words.indexOf(title))),
    year: years[0] ?? null,
    volume: place?.volume ?? null,
    pages: place?.page ?? null,
    doi: id("doi:"),
    arxiv: id("arxiv:"),
    pmid: id("pmid:"),
  };
}
