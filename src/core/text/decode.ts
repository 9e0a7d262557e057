const SAMPLE_BYTES = 4096;

/** Windows-1252 differs from Latin-1 only in 0x80–0x9F. Some versions of Node decode it as Latin-1, so we map it. */
const WINDOWS_1252 = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

/** The text of a file in UTF-8, UTF-16 or Windows-1252, with LF line ends and no BOM. Null for binary data. */
export function decodeText(bytes: Uint8Array): string | null {
  const text = decodeUtf16(bytes) ?? decodeEightBit(bytes);
  if (looksBinary(text)) return null;
  return text
    .replace(/^\ufeff+/, "")
    .replaceAll("\0", "")
    .replace(/\r\n?/g, "\n");
}

function decodeUtf16(bytes: Uint8Array): string | null {
  const order = byteOrder(bytes);
  if (order === null) return null;
  // Builds of Node without full Unicode data have no big-endian decoder.
  const littleEndian = order === "little" ? bytes : bytes.map((_, index) => bytes[index ^ 1] ?? 0);
  return new TextDecoder("utf-16le").decode(littleEndian);
}

/** Without a BOM, UTF-16 shows in its spaces, digits and line ends, whose zero byte is always on the same side. */
function byteOrder(bytes: Uint8Array): "little" | "big" | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "little";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "big";
  const length = Math.min(bytes.length, SAMPLE_BYTES);
  let little = 0;
  let big = 0;
  for (let index = 0; index + 1 < length; index += 2) {
    if (bytes[index + 1] === 0 && bytes[index] !== 0) little += 1;
    if (bytes[index] === 0 && bytes[index + 1] !== 0) big += 1;
  }
  const most = Math.max(little, big);
  if (bytes.length % 2 === 1 || most < Math.max(2, length / 50) || Math.min(little, big) > most / 4) return null;
  return little > big ? "little" : "big";
}

function decodeEightBit(bytes: Uint8Array): string {
  const text = new TextDecoder("utf-8").decode(bytes);
  if (!text.includes("\ufffd") || (bytes[0] === 0xef && bytes[1] === 0xbb) || isMostlyUtf8(text)) return text;
  return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join("");
}

/** A file that was cut off, or has one stray byte, is still UTF-8: other encodings form valid sequences only by chance. */
function isMostlyUtf8(text: string): boolean {
  let balance = 0;
  for (let index = 0; index < text.length; index += 1) {
    const code = text.charCodeAt(index);
    if (code > 0x7f) balance += code === 0xfffd ? -1 : 1;
  }
  return balance >= 0;
}

export function looksBinary(text: string): boolean {
  if (text.startsWith("%PDF-")) return true;
  const length = Math.min(text.length, SAMPLE_BYTES);
  let controls = 0;
  for (let index = 0; index < length; index += 1) {
    const code = text.charCodeAt(index);
    if (code < 9 || (code > 13 && code < 32 && code !== 26 && code !== 27)) controls += 1;
  }
  return controls > length / 50;
}
