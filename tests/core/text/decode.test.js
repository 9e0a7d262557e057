import { decodeText } from "../../../src/core/text/decode";

const TEXT = "Björn’s “silt” – 5 €\nsecond line\n";
const utf16be = (text) => Buffer.from(text, "utf16le").swap16();

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a BOM", Buffer.from(`\ufeff${TEXT}`)],
  ["little-endian UTF-16", Buffer.from(TEXT, "utf16le")],
  ["little-endian UTF-16 with a BOM", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["big-endian UTF-16", utf16be(TEXT)],
  ["big-endian UTF-16 with a BOM", utf16be(`\ufeff${TEXT}`)],
  ["Windows-1252", Buffer.from("Bj\xf6rn\x92s \x93silt\x94 \x96 5 \x80\nsecond line\n", "latin1")],
  ["CRLF line ends", Buffer.from(TEXT.replaceAll("\n", "\r\n"))],
  ["CR line ends", Buffer.from(TEXT.replaceAll("\n", "\r"))],
])("reads %s", (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test("reads Russian in UTF-16 without a BOM", () => {
  expect(decodeText(Buffer.from("Приливы и ил в устье реки\n", "utf16le"))).toBe("Приливы и ил в устье реки\n");
});

test("keeps UTF-8 that was cut off in the middle of a character", () => {
  expect(decodeText(Buffer.from("Björn läuft ö").subarray(0, -1))).toBe("Björn läuft \ufffd");
});

test("does not alter the bytes it is given", () => {
  const bytes = utf16be(TEXT);
  decodeText(bytes);
  expect(bytes).toEqual(utf16be(TEXT));
});

test("an empty file is empty text", () => {
  expect(decodeText(new Uint8Array())).toBe("");
});

test.each([
  ["an image", Buffer.from("89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489", "hex")],
  ["a PDF", Buffer.from("%PDF-1.7\n1 0 obj\n")],
  ["zeros", new Uint8Array(64)],
  ["noise", Uint8Array.from({ length: 4000 }, (_, index) => (index * index * 31 + index * 7 + (index >> 3)) % 256)],
])("%s is not text", (_, bytes) => {
  expect(decodeText(bytes)).toBeNull();
});
