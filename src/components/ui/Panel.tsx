import clsx from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';

interface PanelProps extends Omit<ComponentProps<'section'>, 'title'> {
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
}

export function Panel({ title, description, actions, className, children, ...rest }: PanelProps): ReactNode {
  const titleId = useId();
  return (
    <section
      aria-labelledby={title ? titleId : undefined}
      className={clsx('min-w-0 rounded-2xl border bg-paper-raised p-5 shadow-panel md:p-6', className)}
      {...rest}
    >
      {title && (
        <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-3 not-last:mb-4">
          <div className="min-w-0 flex-1 basis-52">
            <h2 id={titleId} className="text-xl">
              {title}
            </h2>
            {description && <p className="mt-1 max-w-prose text-sm text-ink-soft">{description}</p>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}
