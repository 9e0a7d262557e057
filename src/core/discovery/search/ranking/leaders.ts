/** Sums in another order differ in their last digits, and must not decide between equals. */
export const TIE = 1e-9;

/**
 * The places of the best so many scores above zero, with all that tie with the last, in no order.
 * `accepts` is asked only about those that might be among them.
 */
export function leaders(scores: Float64Array, most: number, accepts: (at: number) => boolean): number[] {
  const found: number[] = [];
  const top = new Float64Array(most < scores.length ? most : 0);
  let floor = Number.MIN_VALUE;
  for (let at = 0; at < scores.length; at++) {
    const score = scores[at] as number;
    if (score < floor || !accepts(at)) continue;
    found.push(at);
    if (top.length === 0 || score <= (top[0] as number)) continue;
    let place = 0;
    for (; place + 1 < most && (top[place + 1] as number) < score; place++) top[place] = top[place + 1] as number;
    top[place] = score;
    floor = Math.max(floor, (top[0] as number) - TIE);
  }
  return found.filter((at) => (scores[at] as number) >= floor);
}
