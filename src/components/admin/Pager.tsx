import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/ui/IconButton';

export function Pager({
  page,
  pages,
  onChange,
}: {
  page: number;
  pages: number;
  onChange: (page: number) => void;
}): ReactNode {
  if (pages < 2) return null;
  return (
    <div className="flex items-center justify-center gap-2 border-t pt-3 text-sm text-ink-soft">
      <IconButton label="Previous page" disabled={page === 1} onClick={() => onChange(page - 1)}>
        <ChevronLeft />
      </IconButton>
      <span aria-live="polite">
        Page {page} of {pages}
      </span>
      <IconButton label="Next page" disabled={page === pages} onClick={() => onChange(page + 1)}>
        <ChevronRight />
      </IconButton>
    </div>
  );
}
