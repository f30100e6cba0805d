import { messageOf } from '@/contracts/errors';

export interface Toast {
  message: string;
  tone?: 'info' | 'error';
  action?: { label: string; onClick: () => void };
}

export const TOAST_EVENT = 'bookdate:toast';

/** Shows a passing message through the root layout's Toaster. */
export function toast(message: string, options?: Omit<Toast, 'message'>): void {
  window.dispatchEvent(new CustomEvent<Toast>(TOAST_EVENT, { detail: { message, ...options } }));
}

export function toastError(error: unknown): void {
  toast(messageOf(error), { tone: 'error' });
}
