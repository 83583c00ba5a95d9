/**
 * Settles once the person first touches the page. Code that only answers their input loads then: after the first
 * screen, but before it is needed, and before a connection can drop.
 */
export const firstInput = new Promise<void>((resolve) => {
  for (const type of ["pointermove", "pointerdown", "keydown"])
    globalThis.addEventListener?.(type, () => resolve(), { once: true, capture: true });
});
