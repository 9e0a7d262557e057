import { type Command, InvalidArgumentError } from "commander";
import type { Context, Report } from "../context";

/** Turns a command's work into an action for commander, which passes its arguments and then its options. */
export type Act = <Arguments extends unknown[]>(
  work: (context: Context, ...given: Arguments) => Promise<Report>,
) => (...given: Arguments) => Promise<void>;

export type CommandGroup = (program: Command, act: Act) => void;

export function repeated(value: string, earlier: string[] | undefined): string[] {
  return [...(earlier ?? []), value];
}

export function positiveNumber(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError("Give a whole number above zero.");
  return Number(value);
}
