import { useEffectEvent, useLayoutEffect } from 'react';
import { deviceSettings } from '@/client/device-settings';

/** By `KeyboardEvent.key`, in lower case. A key with no action is left to the browser. */
type Shortcuts = Partial<Record<string, false | (() => void)>>;

/** Keys that work wherever the focus is, except in a field or while a modal dialog is open. */
export function useShortcuts(shortcuts: Shortcuts): void {
  const press = useEffectEvent((event: KeyboardEvent): void => {
    const key = event.key?.toLowerCase();
    const action = shortcuts[key];
    if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector('dialog[open]')) return;
    const ownsKey = key === ' ' ? 'input, textarea, select, button, summary' : 'input, textarea, select';
    if (event.target instanceof Element && event.target.closest(ownsKey)) return;
    if (/^\S$/.test(key) && !deviceSettings().letterKeys) return;
    event.preventDefault();
    if (!event.repeat) action();
  });

  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}
