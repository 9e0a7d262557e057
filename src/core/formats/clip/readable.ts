/** The body of a clip as inert Markdown. Images named in `localImages` stay embedded, under their new paths. */
export function readableCopy(text: string, localImages: ReadonlyMap<string, string>): string {
  const body = text.replace(/^---\n[^]*?\n---\n/, "").replace(/[<%`~[#]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return body + Array.from(localImages.values(), (path) => `\n![](<${path}>)\n`).join("");
}

/** The local images that a clip embeds, decoded, each once. */
export function imageTargets(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(/!\[\[([^[\]|]+)/g), (match) => match[1] ?? ""))];
}

/** Whether opening the note in Obsidian could run code. */
export function hasLiveContent(text: string): boolean {
  return /<%|```dataview|`\$?=|<script/i.test(text);
}
