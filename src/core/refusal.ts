/** A request that cannot be carried out as given. The message names the cause and the remedy, and nothing was written. */
export class Refusal extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
