import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/Button';
import type { BookLink } from '@/contracts/requests';

/** The link to a `library` that holds the book stands out from the searches beside it. */
export function BookLinks({ links, library }: { links: BookLink[]; library?: string | null }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-2">
      {links.map(({ label, url }) => (
        <li key={label + url}>
          <a
            href={url}
            target="_blank"
            rel="noreferrer"
            className={buttonClass({ size: 'sm', variant: label === library ? 'primary' : 'secondary' })}
          >
            {label}
            <ArrowUpRight aria-hidden className="opacity-60" />
          </a>
        </li>
      ))}
    </ul>
  );
}
