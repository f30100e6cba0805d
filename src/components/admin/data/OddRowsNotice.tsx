import Link from 'next/link';
import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/Notice';
import { countOf } from '@/contracts/wording';

export function OddRowsNotice({ count, className }: { count: number; className?: string }): ReactNode {
  if (count === 0) return null;
  return (
    <Notice className={className}>
      BookDate repaired or skipped {countOf(count, 'value')} in its database.{' '}
      <Link href="/admin/data" prefetch={false} className="font-medium whitespace-nowrap text-accent underline">
        See which
      </Link>
    </Notice>
  );
}
