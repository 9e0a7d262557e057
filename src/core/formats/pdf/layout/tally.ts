/** Finds the value that has the most weight. */
export class Tally<T> {
  private readonly weights = new Map<T, number>();
  private most = 0;
  commonest: T | undefined;

  add(value: T, weight = 1): void {
    const sum = this.weightOf(value) + weight;
    this.weights.set(value, sum);
    if (sum <= this.most) return;
    this.most = sum;
    this.commonest = value;
  }

  weightOf(value: T): number {
    return this.weights.get(value) ?? 0;
  }
}
