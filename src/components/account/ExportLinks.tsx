import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/Button';
import { Panel } from '@/components/ui/Panel';

const EXPORTS = [
  { format: 'csv', label: 'Shelves as CSV' },
  { format: 'json', label: 'Everything as JSON' },
];

export function ExportLinks(): ReactNode {
  return (
    <Panel title="Export" description="Your books are yours. The CSV is in the form that Goodreads uses.">
      <div className="flex flex-wrap gap-2">
        {EXPORTS.map(({ format, label }) => (
          <a key={format} href={`/api/export?format=${format}`} download className={buttonClass()}>
            <Download /> {label}
          </a>
        ))}
      </div>
    </Panel>
  );
}
