// What axe-core finds on a screen, in both themes. It runs in a page that has evaluated `axe.source`.

/** Only contrast depends on the theme, so the other theme is asked for nothing else. */
export async function audit(root) {
  const swapThemes = () => {
    for (const themed of document.querySelectorAll(".theme-dark, .theme-light"))
      for (const theme of ["theme-dark", "theme-light"]) themed.classList.toggle(theme);
    for (const transition of document.getAnimations()) if (transition instanceof CSSTransition) transition.finish();
  };
  // The rest of a long list is more of the same.
  const context = { include: root, exclude: "li:nth-child(n + 7)" };
  const faults = [];
  for (const runOnly of [["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], ["color-contrast"]]) {
    const { violations } = await window.axe.run(context, { runOnly, resultTypes: ["violations"], selectors: false });
    const theme = document.body.className;
    faults.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} (${theme}): ${html}`)));
    swapThemes();
  }
  const isCutOff = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
  const cutOff = [...root.querySelectorAll(".sh-tabs, .sh-level")].filter(isCutOff);
  return [...faults, ...cutOff.map(({ className }) => `cut off: ${className}`)];
}
