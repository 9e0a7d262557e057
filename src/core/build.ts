declare const SOURCE_HASH: string | undefined;

/** A release is known by the hash of its source, which the build puts in. Anything else is known for one run only. */
export const BUILD_ID = typeof SOURCE_HASH === "string" ? SOURCE_HASH : `unreleased ${Math.random()}`;
