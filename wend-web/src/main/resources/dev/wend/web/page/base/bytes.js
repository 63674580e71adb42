/** @param {string} base64 */
function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  let text = "";
  for (let from = 0; from < bytes.length; from += 8192) {
    text += String.fromCharCode(...bytes.subarray(from, from + 8192));
  }
  return btoa(text);
}

/**
 * Text as a file that can be uploaded.
 * @param {string} name
 * @param {string} text
 */
export function upload(name, text) {
  return { name, base64: toBase64(new TextEncoder().encode(text)) };
}

/** What the server or the command put into the page. */
export function embedded() {
  return fromBase64(document.getElementById("data")?.textContent ?? "");
}
