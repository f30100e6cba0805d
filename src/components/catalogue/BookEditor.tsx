import { X } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { api } from '@/client/api';
import { FormDialog } from '@/components/ui/FormDialog';
import { Chip } from '@/components/ui/Chip';
import { Field, Input, Select, Textarea } from '@/components/ui/Field';
import { Switch } from '@/components/ui/Switch';
import { BOOK_LIMITS } from '@/contracts/book-limits';
import type { AdminBook, BookEdit } from '@/contracts/catalogue';
import { tagLabel, TAGS_BY_KIND } from '@/contracts/tags';
import { bookPath } from './book-routes';
import { LabelFields } from './LabelFields';

export interface BookDialogProps {
  book: AdminBook;
  onClose: () => void;
  onDone: (message: string) => void;
}

type Checks = Pick<ComponentProps<'input'>, 'required' | 'pattern' | 'min' | 'max'>;

const NOT_BLANK = { required: true, pattern: '.*\\S.*' };

export function BookEditor({ book, onClose, onDone }: BookDialogProps): ReactNode {
  // Only what was touched is sent, so that the rest keeps following its source.
  const [edit, setEdit] = useState<BookEdit>({});
  const { tags, isCollection } = { ...book, ...edit };

  async function save(): Promise<void> {
    await api(bookPath(book), { method: 'PATCH', body: edit });
    onDone('Saved.');
  }

  async function revert(): Promise<void> {
    await api(`${bookPath(book)}/revert`, { method: 'POST' });
    onDone('Your edits are undone.');
  }

  // Prisma Studio can store what these checks refuse, so a field has them only while it is changed.
  const field = (name: keyof BookEdit, value: string | number | null | undefined, checks?: Checks) => ({
    defaultValue: value ?? '',
    ...(edit[name] !== undefined && checks),
    onChange: ({ target }: { target: { value: string; type: string } }) => {
      const text = target.value.trim();
      const typed = text === '' ? null : target.type === 'number' ? Number(text) : text;
      setEdit({ ...edit, [name]: typed === (value ?? null) ? undefined : typed });
    },
  });

  return (
    <FormDialog
      title="Edit book"
      submitLabel="Save"
      aside={book.canRevert ? { label: 'Undo all edits', onPress: revert } : undefined}
      onSubmit={save}
      onClose={onClose}
    >
      <div className="grid grid-cols-3 gap-x-3 gap-y-4">
        <Field label="Title" className="col-span-3">
          <Input maxLength={BOOK_LIMITS.titleLength} {...field('title', book.title, NOT_BLANK)} />
        </Field>
        <Field label="Author" className="col-span-3">
          <Input maxLength={BOOK_LIMITS.nameLength} {...field('author', book.author, NOT_BLANK)} />
        </Field>
        <Field label="Year">
          <Input
            type="number"
            {...field('year', book.year, { min: BOOK_LIMITS.earliestYear, max: BOOK_LIMITS.latestYear })}
          />
        </Field>
        <Field label="Pages">
          <Input type="number" {...field('pages', book.pages, { min: 1, max: BOOK_LIMITS.pages })} />
        </Field>
        <Field label="Language">
          <Input placeholder="English" autoCapitalize="none" {...field('language', book.language)} />
        </Field>
        <Field label="Series" className="col-span-2">
          <Input maxLength={BOOK_LIMITS.nameLength} {...field('seriesName', book.series?.name)} />
        </Field>
        <Field label="Number">
          <Input
            type="number"
            step="any"
            {...field('seriesPosition', book.series?.position, { min: 0, max: BOOK_LIMITS.seriesPosition })}
          />
        </Field>
        <Field label="Description" className="col-span-3">
          <Textarea rows={4} maxLength={BOOK_LIMITS.descriptionLength} {...field('description', book.description)} />
        </Field>
        <Field label="Tags" hint="The first ones show on the card." className="col-span-3">
          <div className="flex flex-wrap gap-1.5">
            {tags.map((tag) => (
              <Chip
                key={tag}
                aria-label={`Remove ${tagLabel(tag)}`}
                onClick={() => setEdit({ ...edit, tags: tags.filter((other) => other !== tag) })}
              >
                {tagLabel(tag)} <X aria-hidden />
              </Chip>
            ))}
          </div>
          <Select value="" onChange={({ target }) => setEdit({ ...edit, tags: [...tags, target.value] })}>
            <option value="">Add a tag…</option>
            {Object.entries(TAGS_BY_KIND).map(([kind, all]) => (
              <optgroup key={kind} label={kind}>
                {all
                  .filter((tag) => !tags.includes(tag))
                  .toSorted()
                  .map((tag) => (
                    <option key={tag} value={tag}>
                      {tagLabel(tag)}
                    </option>
                  ))}
              </optgroup>
            ))}
          </Select>
        </Field>
        <Switch
          label="Box set"
          hint="Box sets are not dealt."
          className="col-span-3"
          checked={isCollection}
          onChange={(isOn) => setEdit({ ...edit, isCollection: isOn })}
        />
      </div>
      <div className="mt-3">
        <LabelFields book={book} edit={edit} onChange={(change) => setEdit({ ...edit, ...change })} />
      </div>
    </FormDialog>
  );
}
