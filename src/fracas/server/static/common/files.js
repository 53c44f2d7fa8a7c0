// Files on their way to and from this browser.

const LONGEST_NAME = 60;

/** @param {string} title @param {string} ending */
export function fileName(title, ending) {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["encounter"];
  return words.join("-").slice(0, LONGEST_NAME) + ending;
}

/** @param {Blob} blob @param {string} name */
export function save(blob, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Excel reads a CSV as UTF-8 only if it has the byte-order mark. @param {string} text @param {string} name */
export function saveCsv(text, name) {
  save(new Blob([text.replace(/^\ufeff?/, "\ufeff")], { type: "text/csv" }), name);
}

/**
 * A chosen file, as a body can carry it.
 * @param {File} file @returns {Promise<string>}
 */
export function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}
