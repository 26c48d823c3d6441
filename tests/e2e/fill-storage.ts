/** Leaves no room in the page's localStorage. The key `0` holds the most. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(String(key++), 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
