// Light or dark, remembered by this browser. It is not a module, so that it runs before the first paint.
{
  const root = document.documentElement;
  const remembered = (work) => {
    try {
      return work(localStorage);
    } catch {
      return null; // storage can be switched off
    }
  };

  const chosen = remembered((storage) => storage.getItem("theme"));
  if (chosen) root.dataset.theme = chosen;

  addEventListener("click", ({ target }) => {
    if (!target.closest("[data-theme-switch]")) return;
    const isDark = getComputedStyle(root).colorScheme === "dark";
    root.dataset.theme = isDark ? "light" : "dark";
    remembered((storage) => storage.setItem("theme", root.dataset.theme));
  });
}
