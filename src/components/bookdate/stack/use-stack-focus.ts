import { useLayoutEffect, useRef, type MouseEvent, type RefObject } from 'react';

/**
 * Buttons leave with their card or are disabled under the focus. It then waits on the stack, and
 * a reader who pressed a button by keyboard finds it on the same button of the next card.
 * Returns the stack's click handler, which notes that button.
 */
export function useStackFocus(
  stack: RefObject<HTMLElement | null>,
  moment: string,
  takeAtOnce: boolean,
): (event: MouseEvent) => void {
  const seen = useRef(takeAtOnce ? null : moment);
  const pressed = useRef<string | undefined>(undefined);

  useLayoutEffect(() => {
    const element = stack.current;
    if (!element || seen.current === moment) return;
    seen.current = moment;

    const active = document.activeElement;
    if (active !== element && active?.matches(':not(body, :disabled, [inert] *)')) return;
    const button = element.querySelector<HTMLElement>(`[data-action="${pressed.current}"]:enabled`);
    if (button) pressed.current = undefined;
    // Focusing forces a layout, even on the element that has the focus.
    if (button || active !== element) (button ?? element).focus({ preventScroll: true });
  }, [stack, moment]);

  return ({ target, detail }) => {
    const button = (target as Element).closest<HTMLElement>('[data-action]');
    if (button) pressed.current = detail === 0 ? button.dataset.action : undefined;
  };
}
