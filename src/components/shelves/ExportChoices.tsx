import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/Button';

const EXPORTS = [
  {
    format: 'csv',
    title: 'Your shelves',
    holds: 'With ratings, dates and reviews, for Goodreads, StoryGraph or a spreadsheet.',
  },
  {
    format: 'json',
    title: 'Everything',
    holds: 'Shelves, preferences, swipes and requests, to keep or to import into BookDate.',
  },
];

export function ExportChoices(): ReactNode {
  return (
    <ul className="divide-y">
      {EXPORTS.map(({ format, title, holds }) => (
        <li key={format} className="flex flex-wrap items-center gap-x-4 gap-y-3 py-4 first:pt-0 last:pb-0">
          <p className="grow basis-64 font-medium">
            {title}
            <span className="block text-sm font-normal text-ink-soft">{holds}</span>
          </p>
          <a href={`/api/export?format=${format}`} download className={buttonClass()}>
            <Download /> Download {format.toUpperCase()}
          </a>
        </li>
      ))}
    </ul>
  );
}
