// In a frame on another site, the page shows only its screen.

export const isEmbedded = self !== top;

/** A frame that took the focus as it loaded would take the reader's keys from the page around it. */
export const mayTakeFocus = (): boolean => !isEmbedded || document.hasFocus();
