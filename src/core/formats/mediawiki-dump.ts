import { Parser } from "htmlparser2";
import { Refusal } from "../refusal";

/** One revision of one page. */
export interface WikiPage {
  id: string;
  title: string;
  namespace: string;
  isRedirect: boolean;
  revision: string;
  timestamp: string;
  text: string;
  /** The name of its wiki, and the address of any page there. */
  site?: string;
  base?: string;
}

/** MediaWiki itself stops at 2 MB. */
const LONGEST_TEXT = 20_000_000;
const DEEPEST = 20;

/** Gives the pages that end in each piece, each at its latest revision. It holds one page at a time. */
export async function* readDump(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<WikiPage[]> {
  const [open, pages]: [string[], WikiPage[]] = [[], []];
  let values: Record<string, string> = {};
  let about: Pick<WikiPage, "site" | "base"> = {};
  let latest: Pick<WikiPage, "revision" | "timestamp" | "text"> | undefined;
  let [text, hasBegun] = ["", false];
  const parser = new Parser(
    {
      onopentag(name) {
        if (open.push(name) > DEEPEST || open[0] !== "mediawiki") throw notADump();
        [text, hasBegun] = ["", true];
      },
      ontext(words) {
        if (!hasBegun && words.trim() !== "") throw notADump();
        if (text.length < LONGEST_TEXT) text += words;
      },
      onclosetag(name) {
        open.pop();
        const value = (path: string): string => values[path] ?? "";
        values[`${open.at(-1)}/${name}`] = text;
        if (name === "siteinfo") about = { site: value("siteinfo/sitename"), base: value("siteinfo/base") };
        if (name === "revision" && value("revision/timestamp") >= (latest?.timestamp ?? ""))
          latest = {
            revision: value("revision/id"),
            timestamp: value("revision/timestamp"),
            text: value("revision/text"),
          };
        if (name !== "page") return;
        const [title, isRedirect] = [value("page/title"), "page/redirect" in values];
        const namespace = value("page/ns") || "0";
        if (latest) pages.push({ ...about, ...latest, id: value("page/id") || title, title, namespace, isRedirect });
        [values, latest] = [{}, undefined];
      },
    },
    { xmlMode: true },
  );
  const decoder = new TextDecoder();
  for await (const piece of pieces) {
    parser.write(decoder.decode(piece, { stream: true }));
    yield pages.splice(0);
  }
  if (!hasBegun) throw notADump();
  if (open.length > 0) throw new Refusal("The dump ends in the middle. Download it again.");
}

function notADump(): Refusal {
  return new Refusal("It is not a MediaWiki dump. Give the XML that Special:Export or a dump site makes.");
}
