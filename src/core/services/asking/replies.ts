// No words of a reply get into a message: they may repeat a key, or be written to steer a model.
import { type JsonObject, isObject, listOf, parseJson } from "../../formats/records/json";
import type { Reply } from "../../ports";
import type { Contract, Received } from "../client";
import { ServiceFailure } from "../failure";

type Titled = Pick<Contract, "title">;

/** The service found fault with the request, which one identifier in it may have caused. */
export class Rejection extends ServiceFailure {
  constructor({ title }: Titled) {
    super(`${title} rejected the request. Check what was asked for.`, false);
  }
}

export function bodyOf({ body }: Reply): string {
  return new TextDecoder().decode(body);
}

export function unreadable({ title }: Titled): ServiceFailure {
  const remedy = "If this network has a sign-in page, sign in; otherwise try again later.";
  return new ServiceFailure(`The reply from ${title} is not what that service sends. ${remedy}`, true);
}

/** The text of a reply that succeeded. Any other status throws. */
export function textFrom(service: Titled, reply: Reply): string {
  const { status } = reply;
  if (status === 200) return bodyOf(reply);
  if (status === 400 || status === 414) throw new Rejection(service);
  if (status < 400 || status === 511) throw unreadable(service);
  throw new ServiceFailure(`${service.title} refused the request (status ${status}). Try again later.`, true);
}

export function objectFrom(service: Titled, reply: Reply): JsonObject {
  const value = parseJson(textFrom(service, reply));
  if (!isObject(value)) throw unreadable(service);
  return value;
}

/** A list that every sound reply has, so that its absence is not taken for "no such work". */
export function required(service: Titled, list: unknown): JsonObject[] {
  if (!Array.isArray(list)) throw unreadable(service);
  return list.filter(isObject);
}

/** A 404 counts only when it comes from the service itself, and not from where a redirect led. */
export function isMissing(reply: Received, base: string): boolean {
  return reply.status === 404 && new URL(reply.url).host === new URL(base).host;
}

/** The value at a path of names. Undefined where the shape is another. */
export function at(value: unknown, ...path: string[]): unknown {
  return path.reduce((inner, name) => (isObject(inner) ? inner[name] : undefined), value);
}

export function objectsOf(value: unknown): JsonObject[] {
  return listOf(value).filter(isObject);
}
