import { partOf } from "../../task";
import { counted } from "../../text/wording";
import type { RuleContext } from "../../upkeep/lint/rule";
import { lastChecks, noticeCoverage } from "../../upkeep/notices/last-checks";
import { projectsIn } from "../../wiki/projects";
import { isHousekeeping } from "../../wiki/roles";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { membersOf } from "../../workspace/projects/members";
import { requireManuscripts } from "../../writing/manuscript/binding";
import { loadManuscripts } from "../../writing/manuscript/load";
import { Dependencies } from "../dependencies/graph";
import { type Inherited, inherited } from "./chain";
import { type Examined, Examiner } from "./examiner";
import { type AuditVerdict, type Reason, finding, gravestFirst, placed } from "./reason";
import { labelAt, pageNamed, writtenPages } from "./subjects";
import { isAskable } from "./works";

export interface Audited {
  path: string;
  title: string;
  verdict: AuditVerdict;
  /** Gravest first. There is at least one. */
  reasons: Reason[];
}

export interface Audit {
  /** Gravest first. */
  pages: Audited[];
  /** What an audit does not tell, in whole sentences. */
  limits: string[];
}

const MEANING =
  "Quotations and extracts are compared with the kept copies. A bare citation is only traced to its copy: " +
  "whether the work means what is said of it is not judged, nor is a sentence that cites nothing.";

/** A page, a work's key, a project's page, a manuscript or a folder of them; with none, all that is written. It asks and writes nothing. */
export async function audit(draft: WikiDraft, name?: string): Promise<Audit> {
  const context = await contextOf(draft);
  const { wiki, links } = context;
  const project = projectsIn(wiki).find(({ path }) => path === name || path === `${name}.md`);
  const members = project && membersOf(wiki, project);
  const page = name === undefined || members ? null : pageNamed(wiki, name);
  const named = members?.manuscripts ?? (name === undefined || page ? [] : [name]);
  if (!members) await requireManuscripts(draft, wiki, named);
  const graph = await Dependencies.of(draft, named);
  const isBound = page !== null && graph.manuscripts.includes(page.path);
  const paths = name === undefined ? wiki.settings.manuscripts : isBound ? [page.path] : named;
  const { manuscripts, absent } = await loadManuscripts(draft, wiki, links, paths);
  const chosen = members
    ? [...members.outputs, ...members.pages].filter((one) => !isHousekeeping(wiki, one))
    : page
      ? [page]
      : [];
  const pages = (name === undefined ? await writtenPages(context) : chosen).filter(
    ({ path }) => !manuscripts.some(({ files }) => files.has(path)),
  );

  const subjects = [...pages, ...manuscripts];
  const examiner = new Examiner(context, graph, await lastChecks(draft.host.cache));
  const [audited, works] = [[] as Audited[], new Set<Source>()];
  for (const [index, subject] of subjects.entries()) {
    await draft.task.step("Auditing", index, subjects.length);
    examiner.task = partOf(draft.task, index, subjects.length);
    const examined = await ("files" in subject ? examiner.manuscript(subject) : examiner.page(subject));
    for (const work of examined.works) works.add(work);
    audited.push(judged(wiki, subject.path, examined, await inherited(wiki, examiner, subject.path, examined)));
  }
  for (const path of absent) {
    const reasons = placed({ path, line: 1 }, [finding("unresolved", "This manuscript is not on this device.")]);
    audited.push({ path, title: path, verdict: "unresolved", reasons });
  }
  return { pages: gravestFirst(audited), limits: await limitsOf(draft, name === undefined, [...works]) };
}

export async function contextOf(draft: WikiDraft): Promise<RuleContext> {
  const wiki = await draft.wiki();
  const links = await wiki.linksIn(draft.host.vault);
  return { draft, wiki, links, manuscripts: [], opensPdfs: true, notCovered: () => undefined };
}

function judged(wiki: Wiki, path: string, own: Examined, further: Inherited): Audited {
  const nothing = finding("unresolved", "It cites no work of the wiki, so there is nothing to trace.");
  const groundless = own.works.length === 0 && !further.isGrounded ? placed({ path, line: 1 }, [nothing]) : [];
  const all = [...own.reasons.toSorted((a, b) => a.line - b.line), ...further.reasons, ...groundless];
  const distinct = new Map(all.map((reason) => [`${reason.path} ${reason.line} ${reason.text}`, reason]));
  const reasons = gravestFirst([...distinct.values()]);
  return { path, title: labelAt(wiki, path), verdict: reasons[0]?.verdict ?? "unresolved", reasons };
}

async function limitsOf({ host }: WikiDraft, isWhole: boolean, works: readonly Source[]): Promise<string[]> {
  const unknown = works.filter((work) => !isAskable(work)).length;
  return [
    MEANING,
    ...(await noticeCoverage(host.cache, works.filter(isAskable), "cited work")),
    ...(unknown > 0 ? [`No notice can be looked up for ${counted(unknown, "work")} with no identifier.`] : []),
    ...(isWhole ? ["Pages of works and concepts in which nothing has been written are passed over."] : []),
  ];
}
