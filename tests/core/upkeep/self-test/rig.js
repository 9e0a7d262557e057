import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { diskRig } from "../../../../src/cli/commands/upkeep/self-test";
import { Scratch } from "../../../support/wiki";

/** The command line's rig, with a temporary folder and a cache of its own. `change` may break each host's ports. */
export function testRig(change = () => undefined) {
  const { base, environment } = new Scratch();
  const temporary = join(base, "Ida's files");
  for (const folder of [temporary, environment.LITWIKI_CACHE]) mkdirSync(folder);
  const real = diskRig({ ...environment, TMPDIR: temporary });
  const hostAt = (name, folder) => {
    const host = { ...real.hostAt(name, folder), pdf: rig.pdf };
    change(host);
    return host;
  };
  const rig = { ...real, hostAt };
  return { rig, temporary, left: () => [...readdirSync(temporary), ...readdirSync(environment.LITWIKI_CACHE)] };
}
