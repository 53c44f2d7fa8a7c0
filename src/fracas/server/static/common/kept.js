/**
 * Something kept in `localStorage` or `sessionStorage`, either of which a browser may refuse.
 * @param {"localStorage" | "sessionStorage"} store @param {string} name
 */
export function kept(store, name) {
  const key = `fracas.${name}`;
  return {
    get() {
      try {
        return JSON.parse(window[store].getItem(key) ?? "null");
      } catch {
        return null;
      }
    },
    /** @param {unknown} value */
    set(value) {
      try {
        if (value === null) window[store].removeItem(key);
        else window[store].setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}
