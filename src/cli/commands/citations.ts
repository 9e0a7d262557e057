import type { CommandGroup } from "./command";

export const citationCommands: CommandGroup = () => undefined;
