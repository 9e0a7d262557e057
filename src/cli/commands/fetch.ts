import type { CommandGroup } from "./command";

export const fetchCommands: CommandGroup = () => undefined;
