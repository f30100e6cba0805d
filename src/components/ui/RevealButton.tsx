import type { ReactNode } from 'react';

/** Shows or hides a secret. It sits at the right end of the field, inside a positioned parent. */
export function RevealButton({
  isShown,
  onChange,
}: {
  isShown: boolean;
  onChange: (isShown: boolean) => void;
}): ReactNode {
  return (
    <button
      type="button"
      onClick={() => onChange(!isShown)}
      className="absolute inset-y-0 right-0 w-16 rounded-xl text-sm font-medium text-accent -outline-offset-4"
    >
      {isShown ? 'Hide' : 'Show'}
    </button>
  );
}
