import { NAME_KINDS } from "../../../core/compile/names/register";
import { Refusal } from "../../../core/refusal";
import { makeNamePage } from "../../../core/writing/citing/name-page";
import { paperOf } from "../../../core/writing/citing/paper";
import { referenceOf } from "../../../core/writing/citing/reference";
import type { CommandGroup } from "../command";
import { readPlace } from "../evidence/kept-text";

export const writingCommands: CommandGroup = (program, act) => {
  program
    .command("reference")
    .description("print formatted references, in the order given")
    .argument("<refs...>", "keys, former keys or identifiers")
    .action(
      act(async (context, given: string[]) => {
        const wiki = await context.wiki.load(context.task);
        const sources = given.map((reference) => wiki.requireSource(reference));
        const references = sources.map((source) => ({ key: source.key, text: referenceOf(source) }));
        return { json: { references }, lines: references.map(({ text }) => text) };
      }),
    );

  program
    .command("open")
    .description("print the path of a work's PDF or clip, or else its address; it launches nothing")
    .argument("<ref>", "a key, former key or identifier")
    .action(
      act(async (context, reference: string) => {
        const wiki = await context.wiki.load(context.task);
        const source = wiki.requireSource(reference);
        const paper = await paperOf(wiki, source, context.wiki.host.vault);
        const json = { key: source.key, kind: paper.kind, path: null, url: null };
        if (paper.kind === "address") return { json: { ...json, url: paper.url }, lines: [paper.url] };
        return { json: { ...json, path: paper.path }, lines: [context.fileAt(paper.path)] };
      }),
    );

  program
    .command("page")
    .description("print one page or section of a work's kept copy, or make the page of an author or a venue")
    .argument("<ref>", "a key, former key or identifier; or else author or venue")
    .argument(
      "[place...]",
      'a printed page, pdf:N, a section\'s number or name, or none to list them; or a name such as "Vale, Ida"',
    )
    .action(
      act(async (context, first: string, words: string[]) => {
        const kind = NAME_KINDS.find((each) => each === first);
        if (!kind) return readPlace(context, first, words.join(" "));
        if (words.length === 0) throw new Refusal(`Give the name of the ${kind}.`);
        const planned = await context.perform(makeNamePage(kind, words.join(" ")));
        const { json, lines } = context.reportOn(planned);
        return { json: { ...json, path: planned.result }, lines: [`Page: ${planned.result}`, ...lines] };
      }),
    );
};
