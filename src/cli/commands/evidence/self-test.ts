import type { CommandGroup } from "../command";

export const selfTestCommands: CommandGroup = () => undefined;
