import { type StoredCandidate, readCandidate, workOf } from "../../discovery/candidates/candidate";
import { closenessOf } from "../../discovery/candidates/closeness";
import { saveCandidates, standingOf } from "../../discovery/candidates/store";
import { saveWatches, watchNamed, watchesIn } from "../../discovery/watch/store";
import { type Watch, isOfWork, readWatch } from "../../discovery/watch/watch";
import { type YamlMap, asList, asMap, asText, asTexts } from "../../markdown/yaml/read";
import { folderOf, isInside, joinPath, nameOf } from "../../text/paths";
import type { Page } from "../../wiki/page";
import { NO_REASON } from "../../wiki/standing/evidence";
import type { WikiDraft } from "../../wiki/wiki-draft";
import type { Survey } from "./survey";
import { readToml } from "./toml";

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
