/** Something kept in `localStorage` or `sessionStorage`, either of which a browser may refuse. */
export function kept(store, name) {
  const key = `fracas.${name}`;
  return {
    get() {
      try {
        return JSON.parse(window[store].getItem(key));
      } catch {
        return null;
      }
    },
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
