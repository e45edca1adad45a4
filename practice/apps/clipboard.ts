/** Foundry's `game.clipboard`. Over plain HTTP a page has no `navigator.clipboard`, so it goes by the copy command. */
export const clipboard = {
  async copyPlainText(text: string): Promise<void> {
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    document.execCommand("copy");
    document.removeEventListener("copy", fill);
  },
};
