import type { CommandGroup } from "../command";

export const readingCommands: CommandGroup = () => undefined;
