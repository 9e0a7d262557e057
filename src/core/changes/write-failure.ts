import { Refusal, messageOf } from "../refusal";

/** For `catch`: turns a host's failure to write into a refusal that names the file and the remedy. */
export function cannotWrite(name: string): (error: unknown) => never {
  return (error) => {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      `${name} cannot be written (${messageOf(error)}). Check its permissions and the free space, then try again.`,
    );
  };
}

/** A failure that left some files changed. The journal has the rest, so the next writer clears up. */
export function unfinished(error: unknown, sequel: "rolled back" | "finished"): Refusal {
  return new Refusal(`${messageOf(error)} What was begun will be ${sequel} before the next change to the wiki.`);
}
