import { EDITED } from "../../discovery/assist/pages/rows";
import { bodyStartOf, readHeader, setProperties } from "../../markdown/properties";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { withEndingsOf } from "../../text/lines";
import { counted } from "../../text/wording";
import { pathForTitle } from "../../wiki/new-pages";
import type { Page } from "../../wiki/page";
import { recordFence, setRecord } from "../../wiki/record";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, Outcome, WikiDraft } from "../../wiki/wiki-draft";
import { withTermsNamed } from "../export/selection";
import { Destinations } from "./destinations";
import { requireKind, templateOf } from "./kinds";
import { type Line, linesOf, merged } from "./merge";
import { Pen } from "./parts/pen";
import type { Prose } from "./parts/prose";
import { parseTemplate, render, subjectOf } from "./placeholders";
import { type Material, asNamedNow, materialFor, readCopies } from "./reading/material";
import { type Making, type OutputRequest, keepsRecordInProperties, makingOf, withMaking } from "./record";
import { withoutEmptySlides } from "./slides";
import type { Template } from "./template";

export interface Made {
  path: string;
  /** The works that it draws on. */
  keys: string[];
  isNew: boolean;
}

/** An output of the same kind, selection and subject is made again, wherever it now lies. */
export function makeOutput(asked: OutputRequest): Operation<Made> {
  const run = async (draft: WikiDraft): Promise<Outcome<Made>> => {
    const wiki = await draft.wiki();
    const request = settled(wiki, asked);
    const earlier = outputFor(wiki, request);
    return told(await (earlier ? remake(draft, earlier.path) : create(draft, request)));
  };
  const prepare = async (draft: WikiDraft): Promise<void> => readCopies(draft, settled(await draft.wiki(), asked));
  return { name: "output", run, prepare };
}

export function remakeOutput(path: string): Operation<Made> {
  return { name: "output", run: async (draft) => told(await remake(draft, path)) };
}

export function outputFor(wiki: Wiki, asked: OutputRequest): Page | undefined {
  const identity = ({ kind, selection, subject }: OutputRequest): string => JSON.stringify([kind, selection, subject]);
  const wanted = identity(settled(wiki, asked));
  return wiki.otherPages.find((page) => {
    const making = makingOf(page);
    return making !== null && identity({ ...making, selection: asNamedNow(wiki, making.selection) }) === wanted;
  });
}

export function requireMaking(wiki: Wiki, path: string): Making {
  const page = wiki.pages.get(path);
  if (page?.problem)
    throw new Refusal(`${path}, line ${page.problem.line}: ${page.problem.message}. Correct it first.`);
  const making = page && makingOf(page);
  if (!making) throw new Refusal(`${path} is not an output of this wiki, or has lost the record of how it was made.`);
  return making;
}

/** All that making it needs. */
export async function meansFor(draft: WikiDraft, request: OutputRequest): Promise<[Template, Material]> {
  const template = parseTemplate(await templateOf(draft, requireKind(await draft.wiki(), request.kind)));
  return [template, await materialFor(draft, request)];
}

/** New `prose` replaces the model's earlier lines. Without any they stay, as the user's own do. */
export async function remake(draft: WikiDraft, path: string, prose?: Prose): Promise<Made> {
  const wiki = await draft.wiki();
  const before = requireMaking(wiki, path);
  const [template, material] = await meansFor(draft, before);
  const { next, making } = rendered(template, material, path, prose);
  await draft.edit(path, (text) => {
    const [start, fence] = [bodyStartOf(text), recordFence(text)];
    const body = text.slice(start, fence?.from);
    const base = before.lines;
    const [fresh, destinations] = [linesOf(withEndingsOf(text, next)), new Destinations(wiki, path)];
    const mine = withLinksCompared(linesOf(body), fresh, before, destinations).filter(
      ({ print, text: line }) =>
        !prose || !before.prose.includes(print) || base.includes(print) || line.includes(EDITED),
    );
    const { text: joined, beside } = merged(base, mine, fresh);
    if (beside > 0)
      draft.warnings.push(
        `${counted(beside, "new line stands", "new lines stand")} where you had rewritten, annotated or deleted the old. Your words are kept beside them.`,
      );
    const edited =
      text.slice(0, start) +
      (template.isSlides ? withoutEmptySlides(joined) : joined) +
      (fence ? withEndingsOf(text, "\n") + text.slice(fence.from) : "");
    const isSlides = keepsRecordInProperties(wiki.pages.get(path) as Page);
    const earlierProse = prose ? [] : mine.filter(({ print }) => before.prose.includes(print));
    const links = unique([...making.links, ...destinations.printsOf(earlierProse)]).sort();
    const recorded = withMaking(edited, { ...making, prose: prose ? making.prose : before.prose, links }, isSlides);
    return prose && !isSlides ? setRecord(recorded, { written_by: prose.model }) : recorded;
  });
  return { path, keys: [...making.sources.keys()], isNew: false };
}

/** A line whose link the user has pointed elsewhere is theirs. One whose link only the wiki has changed takes the change. */
function withLinksCompared(mine: Line[], fresh: Line[], before: Making, destinations: Destinations): Line[] {
  if (before.links.length === 0) return mine;
  const [then, now] = [new Set(before.links), new Set(destinations.printsOf(fresh))];
  const made = new Set([...before.lines, ...before.prose]);
  return mine.map((line) => {
    if (!made.has(line.print) || destinations.areAmong(now, line)) return line;
    if (!destinations.areAmong(then, line)) return { ...line, print: "" };
    return fresh.find(({ print }) => print === line.print) ?? line;
  });
}

async function create(draft: WikiDraft, request: OutputRequest): Promise<Made> {
  const [template, material] = await meansFor(draft, request);
  const { kind, selection } = request;
  const path = pathForTitle(draft, material.wiki.settings.paths.outputs, `${kind} ${subjectOf(material)}`);
  const { next, making } = rendered(template, material, path);
  const projects = selection.project &&
    !("projects" in readHeader(template.header).values) && { projects: [selection.project] };
  const header = setProperties(template.header, { type: "output", kind, ...projects, created: draft.today });
  draft.create(path, withMaking(header + next, making, template.isSlides));
  return { path, keys: [...making.sources.keys()], isNew: true };
}

function rendered(
  template: Template,
  material: Material,
  path: string,
  prose?: Prose,
): { next: string; making: Making } {
  const pen = new Pen(material, path, template.isSlides);
  const plain = render(template, pen);
  const next = prose ? render(template, pen, prose) : plain;
  const printsOf = (body: string): string[] => linesOf(body).map(({ print }) => print);
  const lines = printsOf(plain);
  const sources = new Map(material.papers.map(({ source, print }) => [source.key, print]));
  const links = new Destinations(material.wiki, path).printsOf(linesOf(next)).sort();
  return {
    next,
    making: { ...material, sources, lines, links, prose: printsOf(next).filter((print) => !lines.includes(print)) },
  };
}

/** The request as it is recorded, so that two ways of naming one thing give one output. */
export function settled(wiki: Wiki, { kind, selection, subject }: OutputRequest): OutputRequest {
  const keys = selection.keys?.map((key) => wiki.requireSource(key).key);
  return {
    kind: requireKind(wiki, kind),
    selection: asNamedNow(wiki, { ...withTermsNamed(wiki, selection), keys }),
    subject: subject?.trim() || undefined,
  };
}

function told(made: Made): Outcome<Made> {
  const from = counted(made.keys.length, "paper");
  return { subject: `made ${made.path}${made.isNew ? "" : " again"} from ${from}`, result: made };
}
