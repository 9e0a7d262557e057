import type { Clock, RequestLimits } from "../ports";

const BEAT = 200;

export function tooLargeError(): Error {
  return Object.assign(new Error("The reply is too large"), { name: "TooLarge" });
}

/** For hosts: gives up on a request when its time is over or its heartbeat throws. `clock` must be the real one. */
export async function watched<T>(request: Promise<T>, limits: RequestLimits, clock: Omit<Clock, "today">): Promise<T> {
  const deadline = clock.now() + limits.milliseconds;
  const settled = request.then(
    () => true,
    () => true,
  );
  while (!(await Promise.race([settled, clock.wait(BEAT)]))) {
    if (clock.now() > deadline) throw Object.assign(new Error("The request timed out"), { name: "TimeoutError" });
    await limits.heartbeat();
  }
  return request;
}
