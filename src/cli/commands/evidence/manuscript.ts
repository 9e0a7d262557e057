import type { CommandGroup } from "../command";

export const manuscriptCommands: CommandGroup = () => undefined;
