import type { ReactNode } from 'react';
import { Field, Select } from '@/components/ui/Field';
import type { Import } from '@/contracts/imports';

const ENCODINGS = {
  'utf-8': 'Unicode (UTF-8)',
  'windows-1252': 'Western European (Windows-1252)',
  macintosh: 'Western European (Mac Roman)',
  'windows-1250': 'Central European (Windows-1250)',
  'iso-8859-2': 'Central European (ISO 8859-2)',
  'windows-1257': 'Baltic (Windows-1257)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'koi8-r': 'Cyrillic (KOI8-R)',
  'windows-1255': 'Hebrew (Windows-1255)',
  'windows-1256': 'Arabic (Windows-1256)',
  'windows-874': 'Thai (Windows-874)',
  shift_jis: 'Japanese (Shift JIS)',
  gb18030: 'Simplified Chinese (GB 18030)',
  big5: 'Traditional Chinese (Big5)',
  'euc-kr': 'Korean (EUC-KR)',
};

const EXAMPLES = 3;

interface EncodingChoiceProps {
  entries?: Import['entries'];
  value: string | undefined;
  onChange: (encoding: string | undefined) => void;
}

/** Shows the names that an encoding can spoil, wherever in the file they are, and lets the reader choose another. */
export function EncodingChoice({ entries = [], value, onChange }: EncodingChoiceProps): ReactNode {
  const names = entries.flatMap(({ title, author }) => [title, author]).filter((name) => /\P{ASCII}/u.test(name));
  return (
    <details className="text-sm">
      <summary className="cursor-pointer py-1 font-medium">
        Letters look wrong?
        <span dir="auto" className="line-clamp-2 font-normal text-ink-faint">
          {[...new Set(names)].slice(0, EXAMPLES).join(' · ')}
        </span>
      </summary>
      <Field label="The file’s encoding" hint="Try those for its language until the names read right." className="mt-2">
        <Select value={value ?? ''} onChange={({ target }) => onChange(target.value || undefined)}>
          <option value="">Automatic</option>
          {Object.entries(ENCODINGS).map(([encoding, label]) => (
            <option key={encoding} value={encoding}>
              {label}
            </option>
          ))}
        </Select>
      </Field>
    </details>
  );
}
