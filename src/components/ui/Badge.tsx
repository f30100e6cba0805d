import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

const TONES = {
  neutral: 'bg-ink/8 text-ink-soft',
  accent: 'bg-accent-wash text-accent',
  caution: 'bg-caution-wash text-caution',
};

type BadgeProps = ComponentProps<'span'> & { tone?: keyof typeof TONES };

export function Badge({ tone = 'neutral', className, ...rest }: BadgeProps): ReactNode {
  return (
    <span
      className={clsx(
        'inline-flex items-center gap-1 rounded-full px-2.5 py-0.5 text-xs font-medium whitespace-nowrap [&_svg]:size-3',
        TONES[tone],
        className,
      )}
      {...rest}
    />
  );
}
