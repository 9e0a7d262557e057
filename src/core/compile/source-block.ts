import { isSupplement } from "../formats/pdf/supplement";
import type { BlockContent } from "../markdown/block-edits";
import { inertLine } from "../markdown/inert";
import { isSafelyLinkable, wikilink } from "../markdown/links";
import { titled } from "../markdown/rows";
import { unique } from "../text/collections";
import { doiUrl } from "../text/identifiers";
import { isWebAddress, joinPath, leavesWiki, nameOf, stemOf } from "../text/paths";
import { markFor } from "../upkeep/notices/marks";
import { openNotices } from "../upkeep/notices/standing";
import { NOTICE_TITLES, noticeParticulars } from "../upkeep/notices/wording";
import { misleadingProfileLinks } from "../wiki/links/profile-links";
import { titleOf } from "../wiki/page";
import type { Source } from "../wiki/sources/source";
import type { Work } from "../wiki/sources/work";
import { contradictionsIn } from "../wiki/standing/contradictions";
import { citedInOf, setAsideOf } from "../wiki/standing/evidence";
import { type Removal, removalOf } from "../wiki/standing/removal";
import { RETRACTION_MARK } from "../wiki/standing/retraction-mark";
import type { Wiki } from "../wiki/wiki";
import { datasetsByPaper } from "../workspace/datasets/manifest";
import { catalogueOf } from "./catalogue";
import { nameLinks } from "./names/block";
import { SEPARATOR, axisTitle, blockOf, linkRow, sourceLink, termLink } from "./rows";

export const HOLDS = { full: "full text", partial: "part of the paper", empty: "none of the paper" } as const;

const HEADING = "## Links";
/** The newest are shown. Each of the others links here from its own page, so the backlinks have them all. */
const CITERS_SHOWN = 25;
const UNSHOWN = / · and \d+ more$/;
const LABELS = [
  "Read",
  "Authors",
  "Venue",
  "Mentions",
  "Uses data",
  "Cites",
  "Cited by",
  "Extended by",
  "Contradicted by",
  "Debated in",
  "Superseded by",
  "Related",
  "Known through",
  "Your source for",
  "Your work",
];
const CITED_IN = "- **Cited in:** ";
const CITING_FILE = /^(?:\[\[\.\.?\/[^[\]|]+\|[^[\]]*\]\]|.{1,255}\.\w{1,8}) \(\d+\)$/;
const NOTICE_ROW = new RegExp(
  `^- \\*\\*(${Object.values(NOTICE_TITLES).join("|")}):\\*\\* ([\\d-]+ · )?(\\[[^\\]]+\\]\\(\\S+\\) · )?according to (Crossref|arXiv|PubMed|OpenAlex|doi\\.org)$`,
);
const REMOVED = "- **Retracted from this wiki, by you:** ";
const SET_ASIDE = "- **Set aside:** ";

export function sourceBlock(wiki: Wiki, source: Source): BlockContent {
  const { path } = source;
  const { inbound } = catalogueOf(wiki);
  const works = (others: readonly Source[] = []): string[] =>
    others.map((other) => sourceLink(path, other) + markFor(other));
  const copies = wiki.copiesOf(source).map(({ path: copy, version, holds }, index) => {
    if (isSupplement({ version })) return wikilink(path, copy, "Supplement");
    if (version !== null && !/\d/.test(version))
      return wikilink(path, copy, `Kept copy, ${version} version (${HOLDS[holds]})`);
    const name = version ?? (index === 0 ? "" : String(index + 1));
    return wikilink(path, copy, `${`Kept copy ${name}`.trim()} (${HOLDS[holds]})`);
  });
  const disputes = contradictionsIn(wiki).filter(({ page, other }) => page.path === path || other === source);
  const debates = unique(disputes.flatMap(({ debate }) => debate ?? []));
  const terms = wiki.termsOf(source);
  const citers = inbound.cites.get(source) ?? [];
  const unshown = citers.length - CITERS_SHOWN;
  const [aside, removal] = [setAsideOf(source), removalOf(source)];
  const dated = ({ reason, on }: Removal): string => inertLine(on === null ? reason : `${reason} (${on})`);
  const related = unique([...wiki.related(source, "related"), ...(inbound.related.get(source) ?? [])]);
  const rows = [
    ...openNotices(source).map((notice) => `- **${NOTICE_TITLES[notice.kind]}:** ${noticeParticulars(notice, source)}`),
    ...(removal ? [REMOVED + dated(removal)] : []),
    ...(aside ? [SET_ASIDE + dated(aside)] : []),
    ...linkRow("Read", [...copies, ...addresses(source.work)]),
    ...linkRow("Authors", nameLinks(wiki, "author", source)),
    ...linkRow("Venue", nameLinks(wiki, "venue", source)),
    ...wiki.settings.axes.flatMap(({ name }) => {
      return linkRow(
        axisTitle(name),
        terms.filter(({ axis }) => axis === name).map((term) => termLink(wiki, path, term)),
      );
    }),
    ...linkRow(
      "Mentions",
      wiki.mentionsOf(source).map((term) => termLink(wiki, path, term)),
    ),
    ...linkRow(
      "Uses data",
      (datasetsByPaper(wiki).get(source) ?? []).map((data) => wikilink(path, data.path, data.title)),
    ),
    ...linkRow("Cites", works(wiki.cites(source))),
    ...linkRow("Cited by", [...works(citers.slice(0, CITERS_SHOWN)), ...(unshown > 0 ? [`and ${unshown} more`] : [])]),
    ...linkRow("Extended by", works(inbound.extends.get(source))),
    ...linkRow("Contradicted by", works(inbound.contradicts.get(source))),
    ...linkRow(
      "Debated in",
      debates.map((debate) => wikilink(path, debate.path, titleOf(debate))),
    ),
    ...linkRow("Superseded by", works(inbound.supersedes.get(source))),
    ...linkRow("Related", works(related)),
    ...linkRow("Known through", works(wiki.related(source, "via"))),
    ...linkRow("Your source for", works(inbound.via.get(source))),
    ...linkRow(
      "Your work",
      misleadingProfileLinks(wiki, source).map((place) => wikilink(path, place, nameOf(place))),
    ),
    ...linkRow("Cited in", citingFiles(wiki, source)),
  ];
  const block = blockOf(wiki, titled(HEADING, rows), [new RegExp(`^${HEADING}$`)], LABELS);
  return {
    ...block,
    isGenerated(typed, checksum) {
      const row = typed.trim().split(RETRACTION_MARK).join("");
      if (NOTICE_ROW.test(row)) return true;
      // A reason is free text, so under a wrong checksum another one may be the user's.
      if (row.startsWith(SET_ASIDE) || row.startsWith(REMOVED)) return checksum === "missing";
      if (!row.startsWith(CITED_IN)) return block.isGenerated(row.replace(UNSHOWN, ""), checksum);
      return row
        .slice(CITED_IN.length)
        .split(SEPARATOR)
        .every((item) => CITING_FILE.test(item));
    },
  };
}

/** Whether a file is on this device plays no part, so that every device writes the same row. */
function citingFiles(wiki: Wiki, source: Source): string[] {
  return citedInOf(source).map(({ file, count }) => {
    const isNote = file.endsWith(".md") && !leavesWiki(joinPath(wiki.folder, file)) && isSafelyLinkable(file);
    return `${isNote ? wikilink(source.path, file, stemOf(file)) : inertLine(nameOf(file))} (${count})`;
  });
}

/** The rows of a work that nothing else refers to, which is what most imported ones are. */
export function firstRows(work: Work): string[] {
  return titled(HEADING, linkRow("Read", addresses(work)));
}

function addresses({ doi, arxiv, pmid, url }: Work): string[] {
  const isOwnPage =
    url !== null && isWebAddress(url) && !/^https?:\/\/(\w+\.)?(doi\.org|arxiv\.org|pubmed\.)/i.test(url);
  return unique([
    ...(doi ? [`[DOI](${doiUrl(doi)})`] : []),
    ...(arxiv ? [`[arXiv](https://arxiv.org/abs/${arxiv})`] : []),
    ...(pmid && /^\d+$/.test(pmid) ? [`[PubMed](https://pubmed.ncbi.nlm.nih.gov/${pmid}/)`] : []),
    ...(isOwnPage ? [`[Web page](${url.replace(/[\s()<>[\]`$\\|"]|%(?![0-9a-f]{2})/gi, percentEncoded)})`] : []),
  ]);
}

function percentEncoded(mark: string): string {
  return /[()]/.test(mark) ? `%${mark.charCodeAt(0).toString(16)}` : encodeURIComponent(mark);
}
