import { parse } from "smol-toml";
import { type StoredCandidate, readCandidate, workOf } from "../../discovery/candidates/candidate";
import { closenessOf } from "../../discovery/candidates/closeness";
import { saveCandidates, standingOf } from "../../discovery/candidates/store";
import { saveWatches, watchNamed, watchesIn } from "../../discovery/watch/store";
import { type Watch, isOfWork, readWatch } from "../../discovery/watch/watch";
import { type YamlMap, asList, asMap, asText, asTexts } from "../../markdown/yaml/read";
import { messageOf } from "../../refusal";
import { decodeText } from "../../text/decode";
import { folderOf, isInside, joinPath, nameOf } from "../../text/paths";
import type { Page } from "../../wiki/page";
import type { Settings } from "../../wiki/settings/settings";
import { NO_REASON } from "../../wiki/standing/evidence";
import type { WikiDraft } from "../../wiki/wiki-draft";
import type { Survey } from "./survey";

/** What a reference library's library.toml binds. */
export async function librarySettings(draft: WikiDraft, survey: Survey): Promise<Partial<Settings>> {
  const { cite, entries, claims, internal } = await readToml(draft, survey, "library.toml");
  const paths = (value: unknown): string[] =>
    asTexts(value).flatMap((given) => {
      const path = joinPath(given);
      if (survey.files.has(path) || survey.folders.includes(path)) return path;
      draft.warnings.push(`library.toml names "${given}", which is no file or folder here. Bind it in the settings.`);
      return [];
    });
  const settings = {
    citePrefix: asText(asMap(cite).prefix),
    referencesHeading: asText(asMap(entries).heading)?.replace(/^#+ */, ""),
    claimShapes: asTexts(asMap(claims).shapes),
    manuscripts: paths(asMap(entries).documents),
    internalFolders: paths(asMap(internal).directories),
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value));
}

/** Only as a library is first adopted, so that a watch which is removed later stays away. */
export async function carryWatches(
  draft: WikiDraft,
  survey: Survey,
  adopted: readonly Page[],
): Promise<Record<"watches" | "candidates", number>> {
  const isNew = new Set(adopted);
  const tables = async (file: string, name: string): Promise<YamlMap[]> => {
    const found: unknown[] = [];
    for (const path of [...survey.files.keys()].filter((each) => nameOf(each) === file)) {
      const cards = survey.papers.filter((page) => isInside(page.path, joinPath(folderOf(path), "cards")));
      if (cards.length > 0 && cards.every((page) => isNew.has(page)))
        found.push(asList((await readToml(draft, survey, path))[name]));
    }
    return found.flat().map(asMap);
  };
  const wiki = await draft.wiki();
  const watches = (await tables("watch.toml", "watch"))
    .flatMap((table) => watchFrom(table) ?? [])
    .filter(({ name }) => !watchNamed(wiki, name));
  const candidates = (await tables("candidates.toml", "candidate"))
    .flatMap((table) => candidateFrom(table) ?? [])
    .filter((one) => standingOf(wiki, one) === "new");
  if (watches.length > 0) await saveWatches(draft, [...watchesIn(wiki), ...watches]);
  if (candidates.length > 0) {
    const ranks = await closenessOf(wiki, candidates.map(workOf), draft.task);
    await saveCandidates(draft, (all) => [...all, ...candidates.map((one, index) => ({ ...one, ...ranks[index] }))]);
  }
  return { watches: watches.length, candidates: candidates.length };
}

/** One without `seen` has never run. */
function watchFrom({ name, kind, card, query, since, why, seen }: YamlMap): Watch | null {
  const watch = readWatch({ name, kind, work: card, query, since, why });
  if (!watch || seen === undefined) return watch;
  return {
    ...watch,
    answeredBy: [isOfWork(watch.kind) ? "openalex" : watch.kind],
    seen: asTexts(seen).map((id) => id.toLowerCase()),
  };
}

function candidateFrom({
  ids,
  title,
  authors,
  date,
  surfaced,
  watch,
  why,
  state,
  reason,
}: YamlMap): StoredCandidate | null {
  return readCandidate({
    ...{ ids, title, year: asText(date)?.slice(0, 4) },
    authors: asTexts(authors).map((name) => (name.includes(",") ? name.replace(/,.*/, "") : name.replace(/.* /, ""))),
    found: [{ by: "watch", name: watch, on: surfaced, why }],
    set_aside: state === "excluded" ? (asText(reason) ?? NO_REASON) : null,
  });
}

/** Dates and numbers come as text, as they do from YAML. A file that cannot be read costs a warning. */
async function readToml(draft: WikiDraft, { files }: Survey, path: string): Promise<YamlMap> {
  try {
    const text = files.has(path) ? decodeText((await draft.bytes(path)) ?? new Uint8Array()) : "";
    if (text === null) throw new Error("It is not text");
    return asMap(
      JSON.parse(
        JSON.stringify(parse(text), (_, value: unknown) => (typeof value === "number" ? String(value) : value)),
      ),
    );
  } catch (error) {
    draft.warnings.push(
      `${path} is left out. ${messageOf(error).split("\n")[0]}. To bring it over, correct it before you adopt.`,
    );
    return {};
  }
}
