import clsx from 'clsx';
import { Check, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const TONES = {
  info: { Icon: Info, look: 'bg-ink/6', role: undefined },
  success: { Icon: Check, look: 'bg-accent-wash *:first:text-accent', role: 'status' },
  warning: { Icon: TriangleAlert, look: 'bg-caution-wash *:first:text-caution', role: undefined },
  error: { Icon: TriangleAlert, look: 'bg-caution-wash *:first:text-caution', role: 'alert' },
};

interface NoticeProps {
  tone?: keyof typeof TONES;
  title?: string;
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Notice({ tone = 'info', title, action, className, children }: NoticeProps): ReactNode {
  const { Icon, look, role } = TONES[tone];
  return (
    <div role={role} className={clsx('flex gap-3 rounded-xl px-4 py-3 text-left text-sm text-ink', look, className)}>
      <Icon aria-hidden className="mt-0.5 size-4 shrink-0" />
      <div className="min-w-0 flex-1">
        {title && <p className="font-semibold">{title}</p>}
        {children}
        {action && <div className="mt-2.5 flex flex-wrap gap-2">{action}</div>}
      </div>
    </div>
  );
}
