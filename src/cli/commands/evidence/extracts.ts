import type { CommandGroup } from "../command";

export const extractCommands: CommandGroup = () => undefined;
