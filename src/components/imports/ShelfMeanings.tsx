import type { ReactNode } from 'react';
import { Select } from '@/components/ui/Field';
import { SHELF_STATUSES, type ShelfStatus } from '@/contracts/history';
import type { Import } from '@/contracts/imports';
import { SHELF_NAMES } from '@/contracts/shelf-names';
import { countOf } from '@/contracts/wording';

type Meanings = Record<string, ShelfStatus>;

interface ShelfMeaningsProps {
  shelves: Import['unknownShelves'];
  chosen?: Meanings;
  onChange: (chosen: Meanings) => void;
}

/** Asks what the file's own shelves mean. */
export function ShelfMeanings({ shelves, chosen = {}, onChange }: ShelfMeaningsProps): ReactNode {
  const meanings = new Map(Object.entries(chosen));
  function choose(name: string, status: string) {
    const others = [...meanings].filter(([other]) => other !== name);
    onChange(Object.fromEntries(status ? [...others, [name, status as ShelfStatus]] : others));
  }

  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="text-sm font-medium">
        {shelves.length === 1 ? 'What does this shelf mean?' : 'What do these shelves mean?'}
      </legend>
      {shelves.map(({ name, count }) => (
        <div key={name} className="flex items-center gap-3">
          <p className="min-w-0 flex-1 text-sm">
            <span className="block truncate">
              “<bdi>{name}</bdi>”
            </span>
            <span className="text-xs text-ink-faint">{countOf(count, 'book')}</span>
          </p>
          <div className="w-40 shrink-0">
            <Select
              aria-label={name}
              value={meanings.get(name) ?? ''}
              onChange={(event) => choose(name, event.target.value)}
            >
              <option value="">Not said</option>
              {SHELF_STATUSES.map((status) => (
                <option key={status} value={status}>
                  {SHELF_NAMES[status]}
                </option>
              ))}
            </Select>
          </div>
        </div>
      ))}
    </fieldset>
  );
}
