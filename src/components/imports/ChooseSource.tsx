'use client';

import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Field, Textarea } from '@/components/ui/Field';
import { FileDrop } from '@/components/ui/FileDrop';
import { Segmented } from '@/components/ui/Segmented';

const WAYS = [
  { value: 'file', label: 'A file' },
  { value: 'paste', label: 'Paste a list' },
] as const;

const WHERE_TO_EXPORT = {
  Goodreads: 'on the website, My Books, then Import and export, then Export Library.',
  StoryGraph: 'Manage Account, then Export StoryGraph Library.',
  LibraryThing: 'More, then Import/Export, as tab-delimited text or JSON.',
  Libby: 'Shelf, then Timeline, then Actions, then Export Timeline.',
  Calibre: 'Convert books, then Create a catalogue, as CSV.',
  Audible: 'export with Audible Library Extractor, Libation or OpenAudible.',
  'Hardcover, BookWyrm, Open Library': 'the CSV export in your account’s settings.',
  'Your own sheet': 'CSV, TSV or xlsx, in any language and layout.',
};

interface ChooseSourceProps {
  /** The pasted list, which is still there after Back. */
  text: string;
  onText: (text: string) => void;
  onChoose: (file: Blob) => void;
}

export function ChooseSource({ text, onText, onChoose }: ChooseSourceProps): ReactNode {
  const [way, setWay] = useState<'file' | 'paste'>(text ? 'paste' : 'file');
  return (
    <div className="space-y-4">
      <Segmented label="How to bring your books" options={WAYS} value={way} onChange={setWay} />
      {way === 'file' ? (
        <>
          <FileDrop
            label="Drop your export here, or choose it"
            hint="You see a preview before anything is saved."
            onFile={onChoose}
          />
          <details className="text-sm text-ink-soft">
            <summary className="cursor-pointer py-1.5 font-medium text-ink">Where do I get my export?</summary>
            <ul className="mt-1 space-y-1.5">
              {Object.entries(WHERE_TO_EXPORT).map(([service, how]) => (
                <li key={service}>
                  <b className="font-medium text-ink">{service}:</b> {how}
                </li>
              ))}
            </ul>
          </details>
        </>
      ) : (
        <>
          <Field label="Your books" hint="One a line, as “Title by Author”. Rows copied from a spreadsheet work too.">
            <Textarea
              rows={6}
              value={text}
              onChange={(event) => onText(event.target.value)}
              placeholder={'Piranesi by Susanna Clarke ★★★★★\nEmma by Jane Austen'}
            />
          </Field>
          <Button
            variant="primary"
            className="w-full"
            disabled={text.trim() === ''}
            onClick={() => onChoose(new Blob([text]))}
          >
            Preview
          </Button>
        </>
      )}
    </div>
  );
}
