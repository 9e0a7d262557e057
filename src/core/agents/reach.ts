// What an agent may have read for it. A host says only which folders are open.

import type { Host } from "../ports";
import { isAbsolute } from "../text/paths";

/** For a path from an open folder. Hidden folders hold other programs' settings and keys, and ".." leads out. */
export function isWithinReach(path: string): boolean {
  return !isAbsolute(path) && !/(^|[/\\])\./.test(path);
}

/** A host to which any other file is absent, since a file of the agent's choice can name others, as `\input` does. */
export function fenced(host: Host, mayRead: (path: string) => boolean): Host {
  const around = <Name extends string, Port extends Record<Name, Host["files"]["read"]>>(
    port: Port,
    name: Name,
  ): Port =>
    Object.assign(Object.create(port) as Port, {
      [name]: async (path: string) => (mayRead(path) ? port[name](path) : null),
    });
  return { ...host, files: around(host.files, "read"), outside: around(host.outside, "readFile") };
}
