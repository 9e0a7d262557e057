import { isOrganisationName, parsePerson, splitNames } from "../../wiki/sources/people";
import type { Person } from "../../wiki/sources/work";
import { ACCENTS } from "../bibtex/symbols";
import { isName, withoutMarks } from "../clip/fields/names";
import { namesInstitution } from "../clip/furniture";
import { UNREAD } from "./commands";
import { Stream } from "./stream";
import { type Token, splitAt } from "./tokens";

const NEXT_AUTHOR = /^\\(?:and|And|AND|alignauthor|IEEEauthorblockN|[nN]ame|authorblockN)$/;
const NEXT_NAME = /^\\(?:quad|qquad|hfill|hspace|enspace)$/;
const MARK = /^\\(?:footnote|textsuperscript|authorblockA|affilnum|supit|href|authormark|small|footnotesize)$/;

/** The names in the arguments of \author. Below a name come its affiliations, unless the list of names goes on there. */
export function authorsOf(written: Token[][], plain: (tokens: Token[]) => string): Person[] {
  const people = written.flatMap((tokens) => splitAt(withoutNotes(tokens), (token) => NEXT_AUTHOR.test(token)));
  const names = people.flatMap((tokens) => {
    const lines = splitAt(tokens, (token) => token === "\\\\" || token === "\\newline")
      .map((line) =>
        withoutMarks(plain(line).slice(0, 100_000))
          .replace(/^\[[^\]]*\]|^ ?(?:and|&) /, "")
          .trim(),
      )
      .filter((line) => /\p{L}/u.test(line));
    const end = lines.findIndex((line, index) => index > 0 && !continuesList(lines[index - 1] ?? "", line));
    return lines.slice(0, end === -1 ? undefined : end).flatMap(namesIn);
  });
  const isAuthor = (name: string): boolean =>
    name.length < 100 && (name.split(" ").length < 7 || isOrganisationName(name));
  return [...new Set(names.filter(isAuthor))].map(parsePerson);
}

/** An address may follow the names on their line. */
function namesIn(line: string): string[] {
  const end = line.split(",").findIndex((piece, index) => index > 0 && namesInstitution(piece));
  return splitNames(line.split(",", end === -1 ? undefined : end).join(","));
}

function continuesList(previous: string, line: string): boolean {
  const names = splitNames(line);
  return names.every(isName) && (/(?:,| and)$/.test(previous) || splitNames(previous).length > 1);
}

/** Braces go too, since they only set fonts here, and would hide the breaks inside them. */
function withoutNotes(tokens: Token[]): Token[] {
  const stream = new Stream(tokens);
  const kept: Token[] = [];
  for (let token = stream.next(); token !== undefined; token = stream.next()) {
    if (NEXT_NAME.test(token)) kept.push(",", " ");
    if (/^\\(?:email|addr)$/.test(token) && !stream.isAt("{")) kept.push("\\\\", "@");
    else if (token === "\\begin" || token === "\\end") {
      const hasColumns = stream.name() === "tabular" && token === "\\begin";
      stream.skipOptions();
      if (hasColumns) stream.argument();
    } else if (UNREAD.has(token) || (MARK.test(token) && stream.peek() === "{")) {
      stream.skipOptions();
      stream.argument();
    } else if (token === "\\\\") {
      stream.skipOptions();
      kept.push(token);
    } else if (ACCENTS.has(token.slice(1)) && token.startsWith("\\"))
      kept.push(token, "{", ...stream.argument().slice(0, 200), "}");
    else if (token === "}") kept.push("\\relax");
    else if (token !== "{" && !/^\\(?:text(?:bf|it|sl)|emph)$/.test(token)) kept.push(token === "&" ? "," : token);
  }
  return kept;
}
