'use client';

import { useEffect, useRef, useState, type ReactNode } from 'react';
import { TOAST_EVENT, type Toast } from './toast';

const BRIEF_MS = 4000;
const LONG_MS = 9000;
const MOST_AT_ONCE = 3;

/** Small enough to ship with every page, so it also works when the network has gone. */
export function Toaster(): ReactNode {
  const [toasts, setToasts] = useState<Toast[]>([]);
  const region = useRef<HTMLDivElement>(null);
  const dismiss = (gone: Toast): void => setToasts((shown) => shown.filter((toast) => toast !== gone));

  useEffect(() => {
    function show(event: Event): void {
      const toast = (event as CustomEvent<Toast>).detail;
      // Only the top layer is above an open dialog, and there the last to enter wins.
      if (document.querySelector('dialog[open]')) {
        region.current?.togglePopover?.(false);
        region.current?.togglePopover?.(true);
      }
      setToasts((shown) => [...shown.filter(({ message }) => message !== toast.message), toast].slice(-MOST_AT_ONCE));
      setTimeout(() => dismiss(toast), toast.action || toast.tone === 'error' ? LONG_MS : BRIEF_MS);
    }
    window.addEventListener(TOAST_EVENT, show);
    return () => window.removeEventListener(TOAST_EVENT, show);
  }, []);

  return (
    <div
      ref={region}
      id="toasts"
      popover="manual"
      aria-live="polite"
      className="pointer-events-none fixed inset-x-0 top-(--shell-height) bottom-auto z-100 flex w-full flex-col items-center gap-2 overflow-visible bg-transparent px-4 pt-2"
    >
      {toasts.map((toast) => (
        <p
          key={toast.message}
          className={`rise flex max-w-md items-center gap-4 rounded-2xl px-4 py-3 text-sm font-medium shadow-card ${toast.tone === 'error' ? 'border border-caution/50 bg-caution-wash text-ink' : 'bg-ink text-paper'}`}
        >
          <span className="min-w-0">{toast.message}</span>
          {toast.action && (
            <button
              type="button"
              className="pointer-events-auto -m-3 shrink-0 p-3 font-semibold underline underline-offset-2"
              onClick={() => {
                dismiss(toast);
                toast.action?.onClick();
              }}
            >
              {toast.action.label}
            </button>
          )}
        </p>
      ))}
    </div>
  );
}
