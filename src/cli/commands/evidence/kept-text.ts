import type { CommandGroup } from "../command";

export const keptTextCommands: CommandGroup = () => undefined;
