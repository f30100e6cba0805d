'use client';

import clsx from 'clsx';
import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { IconButton } from './IconButton';

const WIDTHS = { sm: 'sm:max-w-md', md: 'sm:max-w-xl', lg: 'sm:max-w-4xl' };

interface DialogProps {
  open: boolean;
  onClose: () => void;
  title: ReactNode;
  id?: string;
  size?: keyof typeof WIDTHS;
  /** Buttons that stay in view while the body scrolls. */
  footer?: ReactNode;
  children: ReactNode;
}

/** A modal: a bottom sheet on phones, centred elsewhere. Focus starts on the `data-autofocus` element, if any. */
export function Dialog({ open, ...rest }: DialogProps): ReactNode {
  return open ? <OpenDialog {...rest} /> : null;
}

function OpenDialog({ onClose, title, id, size = 'md', footer, children }: Omit<DialogProps, 'open'>): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const titleId = useId();

  // A layout effect cleans up while the element is still in the page, so `close` can hand the focus back.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    (dialog?.querySelector<HTMLElement>('[data-autofocus]') ?? dialog)?.focus();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      id={id}
      tabIndex={-1}
      aria-labelledby={titleId}
      // React passes a nested dialog's events up to this one.
      onClose={(event) => event.target === ref.current && !ref.current.open && onClose()}
      onPointerDown={(event) => (pressedBackdrop.current = event.target === ref.current)}
      onClick={(event) => event.target === ref.current && pressedBackdrop.current && onClose()}
      className={clsx(
        'rise mx-auto mt-auto max-h-[92dvh] w-full max-w-none flex-col overflow-hidden rounded-t-3xl bg-paper-raised text-left text-ink shadow-card outline-none backdrop:bg-(--scrim) open:flex sm:mb-auto sm:max-h-[86dvh] sm:w-[calc(100%-3rem)] sm:rounded-3xl',
        WIDTHS[size],
      )}
    >
      <div className="flex items-start justify-between gap-2 pt-3 pr-3 pl-5 sm:pt-4 sm:pl-7">
        <h2 id={titleId} className="min-w-0 py-2 text-xl sm:text-2xl/7">
          {title}
        </h2>
        <IconButton label="Close" onClick={onClose}>
          <X />
        </IconButton>
      </div>
      <div className="min-h-0 overflow-y-auto overscroll-contain px-5 pt-2 pb-6 -outline-offset-2 sm:px-7">
        {children}
      </div>
      {footer && (
        <div className="flex flex-wrap justify-end gap-2 border-t px-5 py-3 max-sm:*:grow sm:px-7">{footer}</div>
      )}
    </dialog>
  );
}
