import { Parser } from "htmlparser2";
import type { Contract } from "../client";
import { unreadable } from "./replies";

export interface XmlElement {
  /** Without its namespace prefix, which a server is free to choose. */
  name: string;
  attributes: Record<string, string>;
  content: (XmlElement | string)[];
}

const DEEPEST = 200;

/** It throws unless the root has this name and is closed: a reply that was cut short would seem to lack works. */
export function xmlRoot(service: Pick<Contract, "title">, text: string, rootName: string): XmlElement {
  const top: XmlElement = { name: "", attributes: {}, content: [] };
  const open = [top];
  let isWhole = false;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (open.length > DEEPEST) throw unreadable(service);
        const element = { name: name.slice(name.indexOf(":") + 1), attributes, content: [] };
        open.at(-1)?.content.push(element);
        open.push(element);
      },
      ontext: (words) => void open.at(-1)?.content.push(words),
      onclosetag() {
        open.pop();
        isWhole ||= open.length === 1;
      },
    },
    { xmlMode: true },
  );
  // `end` is not called, since it would close whatever is still open.
  parser.write(text);
  const [root] = elementsAt(top, rootName);
  if (!root || !isWhole) throw unreadable(service);
  return root;
}

/** The elements at a path of children, such as "Journal/Title". */
export function elementsAt(parent: XmlElement | undefined, path: string): XmlElement[] {
  const children = (element: XmlElement, name: string): XmlElement[] =>
    element.content.filter((child): child is XmlElement => typeof child !== "string" && child.name === name);
  return path
    .split("/")
    .reduce((found, name) => found.flatMap((element) => children(element, name)), parent ? [parent] : []);
}

export function textIn(node: XmlElement | string | undefined): string {
  return typeof node === "object" ? node.content.map(textIn).join("") : (node ?? "");
}

/** The text of the first element at a path, or "". */
export function textAt(parent: XmlElement | undefined, path: string): string {
  return textIn(elementsAt(parent, path)[0]).trim();
}
