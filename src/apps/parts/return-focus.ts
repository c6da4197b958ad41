// A dialog that closes takes the focus with it, and Tab would start again from the edge of the page.

/** Call it before a dialog opens, and what it gives once the dialog has been answered or closed. */
export function noteFocus(): () => void {
  const opener = document.querySelector<HTMLElement>(":focus-visible");
  return () => {
    if (document.activeElement?.matches("body, dialog *")) opener?.focus({ preventScroll: true });
  };
}
