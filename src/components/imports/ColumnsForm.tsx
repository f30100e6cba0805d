'use client';

import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Select } from '@/components/ui/Field';
import { Switch } from '@/components/ui/Switch';
import { COLUMN_ROLES, type ColumnRole } from '@/contracts/import-choices';
import type { ImportOptions, SheetLayout } from '@/contracts/imports';
import { StepActions } from './StepActions';

const ROLE_NAMES: Record<ColumnRole, string> = {
  ignore: 'Leave out',
  title: 'Title',
  subtitle: 'Subtitle',
  author: 'Author',
  givenName: 'Given name',
  surname: 'Surname',
  status: 'Status',
  rating: 'My rating',
  dateRead: 'Date read',
  dateStarted: 'Date started',
  dateAdded: 'Date added',
  series: 'Series',
  volume: 'Volume',
  isbn: 'ISBN',
  review: 'Review',
  notes: 'Notes',
  shelves: 'Tags',
  genre: 'Genre',
  liked: 'Favourite',
  abandoned: 'Did not finish',
  pages: 'Pages',
  year: 'Year published',
  averageRating: 'Average rating',
};

/** Choosing one of these for a column takes it from any other. */
const ONE_COLUMN_ONLY: ColumnRole[] = ['title', 'subtitle', 'rating', 'series', 'volume', 'pages', 'year'];

interface ColumnsFormProps {
  layout: SheetLayout;
  isPending: boolean;
  onBack: () => void;
  onChoose: (choice: Pick<ImportOptions, 'columns' | 'header'>) => void;
  /** Progress or an error, shown above the buttons. */
  children: ReactNode;
}

/** The reader says what each column holds, which settles any language and layout. */
export function ColumnsForm({ layout, isPending, onBack, onChoose, children }: ColumnsFormProps): ReactNode {
  const [roles, setRoles] = useState(layout.columns.map(({ role }) => role));
  const [hasHeader, setHasHeader] = useState(layout.hasHeader);
  const hasTitle = roles.includes('title');

  function choose(place: number, role: ColumnRole) {
    const freed = roles.map((other) => (other === role && ONE_COLUMN_ONLY.includes(role) ? 'ignore' : other));
    setRoles(freed.with(place, role));
  }

  return (
    <>
      <div>
        <h3 className="text-xl">What is in each column?</h3>
        <p className="mt-0.5 text-sm text-ink-soft">Only the title is needed. An author helps to find each book.</p>
      </div>
      <Switch label="The first row names the columns" checked={hasHeader} onChange={setHasHeader} />
      <ul aria-label="Columns" className="divide-y border-t">
        {layout.columns.map(({ name, examples }, place) => {
          const cells = layout.hasHeader ? [name, ...examples] : examples;
          const label = (hasHeader && cells[0]) || `Column ${place + 1}`;
          const shown = cells.slice(Number(hasHeader)).filter(Boolean);
          if (!name && examples.length === 0) return null;
          return (
            <li key={place} className="flex items-center gap-3 py-2.5">
              <div className="min-w-0 flex-1">
                <p className="truncate font-medium">
                  <bdi>{label}</bdi>
                </p>
                <p className="truncate text-sm text-ink-faint">{shown.join(' · ') || 'Empty'}</p>
              </div>
              <div className="w-40 shrink-0">
                <Select
                  aria-label={label}
                  value={roles[place]}
                  onChange={(event) => choose(place, event.target.value as ColumnRole)}
                >
                  {COLUMN_ROLES.map((role) => (
                    <option key={role} value={role}>
                      {ROLE_NAMES[role]}
                    </option>
                  ))}
                </Select>
              </div>
            </li>
          );
        })}
      </ul>
      <StepActions status={children}>
        <Button disabled={isPending} onClick={onBack}>
          Back
        </Button>
        <Button
          variant="primary"
          disabled={!hasTitle}
          pending={isPending}
          onClick={() => onChoose({ columns: roles, header: hasHeader })}
        >
          {hasTitle ? 'Preview' : 'Choose the title'}
        </Button>
      </StepActions>
    </>
  );
}
