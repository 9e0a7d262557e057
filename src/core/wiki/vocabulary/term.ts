/** One entry of the controlled vocabulary. */
export interface Term {
  axis: string;
  slug: string;
  canonical: string;
  aliases: string[];
  /** The slug of a broader term on the same axis. */
  parent: string | null;
  definition: string | null;
}
