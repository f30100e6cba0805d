import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/Button';
import type { BookLink } from '@/contracts/requests';

export function BookLinks({ links }: { links: BookLink[] }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-2">
      {links.map(({ label, url }) => (
        <li key={label + url}>
          <a href={url} target="_blank" rel="noreferrer" className={buttonClass({ size: 'sm' })}>
            {label}
            <ArrowUpRight aria-hidden className="text-ink-faint" />
          </a>
        </li>
      ))}
    </ul>
  );
}
