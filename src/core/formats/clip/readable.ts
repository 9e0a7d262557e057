import { decodePercents } from "../../text/identifiers";
import { splitClip } from "./header";
import { inertFence, inertText } from "./markup/inert";
import { tokenise } from "./markup/inline";
import { splitSegments } from "./markup/segments";
import { allTokens } from "./markup/token";

const LOCAL_IMAGE = /^(?![a-z][a-z\d+.-]*:|[/\\#]).*\.(?:png|jpe?g|gif|webp|avif|bmp|svg)$/i;
const LIVE = /<%|<script\b|(?:```|~~~) {0,9}dataview/i;
const CODE_SPAN = /`([^`\n]+)`/g;

/**
 * The body of a clip as Markdown that runs, fetches, embeds and tags nothing, and links only to the web.
 * `localImages` maps an image's target in the clip to its new path; those images stay embedded.
 */
export function readableCopy(text: string, localImages: ReadonlyMap<string, string>): string {
  const findImage = (target: string): string | undefined =>
    localImages.get(decodePercents(target)) ?? localImages.get(target);
  const parts = splitSegments(splitClip(text).body).map((segment) =>
    segment.kind === "fence" ? inertFence(segment) : inertText(tokenise(segment.text), findImage),
  );
  // A rule on the first line would open a header.
  const copy = parts
    .join("\n")
    .trim()
    .replace(/^---+[ \t]*$/m, (rule, offset: number) => (offset === 0 ? "***" : rule));
  return copy === "" ? "" : `${copy}\n`;
}

/** The local images that a clip embeds, decoded, each once. They are as the clip wrote them, and may lead anywhere. */
export function imageTargets(text: string): string[] {
  const tokens = splitSegments(splitClip(text).body).flatMap((segment) =>
    segment.kind === "text" ? tokenise(segment.text) : [],
  );
  const targets = Array.from(allTokens(tokens), (token) =>
    token.kind === "image" ? decodePercents(token.target) : "",
  );
  return [...new Set(targets.filter((target) => LOCAL_IMAGE.test(target)))];
}

/** Whether the text holds a Templater tag, a Dataview query or a script. */
export function hasLiveContent(text: string): boolean {
  return LIVE.test(text) || Array.from(text.matchAll(CODE_SPAN)).some(([, code = ""]) => /^\s*\$?=[^=>]/.test(code));
}
