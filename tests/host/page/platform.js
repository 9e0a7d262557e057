import { fromBase64 } from "./vault/disk.js";

export const apiVersion = "0.0.0-stand-in";
export const Platform = {};

export function setPlatform(phone) {
  const phoneOnly = { isMobile: phone, isMobileApp: phone, isPhone: phone, isAndroidApp: phone };
  const desktopOnly = { isDesktop: !phone, isDesktopApp: !phone, isLinux: !phone };
  const never = { isTablet: false, isIosApp: false, isMacOS: false, isWin: false, isSafari: false };
  Object.assign(Platform, phoneOnly, desktopOnly, never);
  document.body.addClasses(phone ? ["is-mobile", "is-phone", "is-android"] : ["mod-linux"]);
}

let localFiles = new Map();

export function setLocalFiles(image) {
  localFiles = new Map(image.map(({ path, base64 }) => [path, base64]));
}

/** Only for files outside the vault. The vault's own adapter is not one of these. */
export class FileSystemAdapter {
  static async readLocalFile(path) {
    if (!localFiles.has(path)) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
    return fromBase64(localFiles.get(path)).buffer;
  }
}

async function send({ url, method = "GET", headers = {}, contentType, body, throw: throwOnStatus = true }) {
  const answer = await window.answerRequestUrl({
    url,
    method,
    headers: contentType ? { "Content-Type": contentType, ...headers } : headers,
    body: body instanceof ArrayBuffer ? new TextDecoder().decode(body) : body,
  });
  if (!answer) throw new Error("net::ERR_INTERNET_DISCONNECTED");
  const { status } = answer;
  if (throwOnStatus && status >= 400) throw Object.assign(new Error(`Request failed, status ${status}`), { status });
  const bytes = fromBase64(answer.base64);
  return {
    status,
    headers: answer.headers,
    arrayBuffer: bytes.buffer,
    get text() {
      return new TextDecoder().decode(bytes);
    },
    get json() {
      return JSON.parse(this.text);
    },
  };
}

export function requestUrl(request) {
  const response = send(typeof request === "string" ? { url: request } : request);
  for (const part of ["arrayBuffer", "json", "text"]) {
    Object.defineProperty(response, part, { get: () => response.then((answer) => answer[part]) });
  }
  return response;
}

export async function loadPdfJs() {
  const pdfJs = await import("/pdf.mjs");
  pdfJs.GlobalWorkerOptions.workerSrc = "/pdf.worker.mjs";
  return pdfJs;
}

/** The app hands outside links to the system's browser. Here they are recorded, and the page stays. */
export function captureOutsideLinks() {
  window.open = (url) => {
    window.recordOpenedUrl(String(url));
    return null;
  };
  window.addEventListener("click", (event) => {
    const link = event.target.closest?.("a[href]:not([download])");
    if (!link || event.defaultPrevented) return;
    event.preventDefault();
    if (link.origin !== location.origin) window.open(link.href);
  });
}
