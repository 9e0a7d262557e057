/** An http(s) address without a user name or a fragment. Null for anything else. */
export function webAddress(address: string, base?: string): URL | null {
  try {
    const url = new URL(address.trim(), base);
    url.hash = "";
    return /^https?:$/.test(url.protocol) && url.username === "" && url.password === "" ? url : null;
  } catch {
    return null;
  }
}

/** Whether a host, as `URL` spells it, is this device or lies on its local network. `URL` has made "0x7f.1" into "127.0.0.1". */
export function isPrivateHost(hostname: string): boolean {
  const host = hostname.toLowerCase().replace(/^\[|\]$|\.+$/g, "");
  if (host.includes(":")) return isPrivateV6(host);
  if (/^\d+(\.\d+){3}$/.test(host)) return isPrivateV4(host.split(".").map(Number));
  return (
    !host.includes(".") || /\.(localhost|local|localdomain|internal|intranet|lan|home|corp|home\.arpa)$/.test(host)
  );
}

function isPrivateV4([a = 0, b = 0, c = 0]: number[]): boolean {
  return (
    [0, 10, 127].includes(a) ||
    a >= 224 ||
    (a === 100 && b >= 64 && b < 128) ||
    (a === 169 && b === 254) ||
    (a === 172 && b >= 16 && b < 32) ||
    (a === 192 && (b === 168 || (b === 0 && c === 0)))
  );
}

/** Only 2000::/3 is public. Some addresses carry an IPv4 one, and are as private as that is. */
function isPrivateV6(host: string): boolean {
  const dotted = /^(?:::ffff|64:ff9b:):(\d+(?:\.\d+){3})$/.exec(host)?.[1];
  if (dotted) return isPrivateV4(dotted.split(".").map(Number));
  const [, high, low] = /^(?:(?:::ffff|64:ff9b:):|2002:)([\da-f]{1,4}):([\da-f]{0,4})/.exec(host) ?? [];
  if (high === undefined) return !/^[23][\da-f]{3}:/.test(host);
  const [first, second] = [parseInt(high, 16), parseInt(low || "0", 16)];
  return isPrivateV4([first >> 8, first & 255, second >> 8]);
}
