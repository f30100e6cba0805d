import type { ReactNode } from 'react';
import { ChoiceList } from '@/components/ui/ChoiceList';
import { Field, Input, Select, Textarea } from '@/components/ui/Field';
import { Switch } from '@/components/ui/Switch';
import { writeOtherTitle } from '@/contracts/book-names';
import type { AdminBook, BookEdit } from '@/contracts/catalogue';
import { AGES, CONTENT_NOTES, contentNoteLabel, HEAT_LABELS, HEATS } from '@/contracts/suitability';
import { VOCABULARY } from '@/contracts/vocabulary';

const TERM_LISTS = [
  ['places', 'Places', 'Find a place'],
  ['periods', 'Periods', 'Find a period'],
  ['subjects', 'Subjects', 'Find a subject'],
] as const;

interface LabelFieldsProps {
  book: AdminBook;
  edit: BookEdit;
  onChange: (change: BookEdit) => void;
}

/** The editor's fields for who else wrote a book, what else it is called, what it is about and who it is for. */
export function LabelFields({ book, edit, onChange }: LabelFieldsProps): ReactNode {
  const draft = { ...book, ...edit };
  const lines = (name: keyof BookEdit, start: string[]): ReactNode => (
    <Textarea
      rows={Math.min(Math.max(start.length, 1), 5)}
      defaultValue={start.join('\n')}
      onChange={({ target }) => onChange({ [name]: target.value.split('\n').filter((line) => line.trim()) })}
    />
  );
  return (
    <>
      <Section title="Other authors and titles">
        <Field label="Co-authors" hint="One a line. Not translators or illustrators.">
          {lines('coAuthors', book.coAuthors)}
        </Field>
        <Field label="Real names" hint="Who is behind a pen name, one a line.">
          {lines('realNames', book.realNames)}
        </Field>
        <Field label="Author’s country">
          <Select
            value={draft.authorCountry ?? ''}
            onChange={({ target }) => onChange({ authorCountry: target.value || null })}
          >
            <option value="">Not known</option>
            {[...new Set([...VOCABULARY.places.names, book.authorCountry ?? []].flat())].toSorted().map((place) => (
              <option key={place}>{place}</option>
            ))}
          </Select>
        </Field>
        <Field label="Other titles" hint="One a line, after its language: “de: Der Vorleser”.">
          {lines('otherTitles', book.otherTitles.map(writeOtherTitle))}
        </Field>
        <Field label="Contains" hint="The works inside an omnibus, one title a line.">
          {lines('contains', book.contains)}
        </Field>
      </Section>

      <Section title="Places, subjects and prizes">
        {TERM_LISTS.map(([kind, label, searchLabel]) => (
          <fieldset key={kind} className="min-w-0">
            <legend className="mb-1.5 text-sm font-medium">{label}</legend>
            <ChoiceList
              searchLabel={searchLabel}
              options={VOCABULARY[kind].names}
              suggested={[]}
              labelOf={String}
              chosen={draft[kind]}
              onChange={(chosen) => onChange({ [kind]: chosen })}
            />
          </fieldset>
        ))}
        <Field label="Prizes" hint="One a line, with its year: “Booker Prize 2020”.">
          {lines('prizes', book.prizes)}
        </Field>
      </Section>

      <Section title="Age, heat and content">
        <div className="grid grid-cols-3 gap-3">
          <Field label="Youngest age">
            <Input
              type="number"
              min={AGES.youngest}
              max={AGES.adult}
              defaultValue={book.minAge ?? ''}
              onChange={({ target }) => onChange({ minAge: target.value === '' ? null : target.valueAsNumber })}
            />
          </Field>
          <Field label="Heat" className="col-span-2">
            <Select
              value={draft.heat ?? ''}
              onChange={({ target }) => onChange({ heat: HEATS.find((heat) => heat === target.value) ?? null })}
            >
              <option value="">No romance, or not known</option>
              {HEATS.map((heat) => (
                <option key={heat} value={heat}>
                  {HEAT_LABELS[heat]}
                </option>
              ))}
            </Select>
          </Field>
        </div>
        <Switch
          label="Its content is known"
          hint="Until it is, readers who avoid any content are not dealt it."
          checked={draft.contentNotes !== null}
          onChange={(isKnown) => onChange({ contentNotes: isKnown ? (book.contentNotes ?? []) : null })}
        />
        {draft.contentNotes && (
          <ChoiceList
            searchLabel="Find a content note"
            options={CONTENT_NOTES}
            suggested={CONTENT_NOTES}
            labelOf={contentNoteLabel}
            chosen={draft.contentNotes}
            onChange={(contentNotes) => onChange({ contentNotes })}
          />
        )}
      </Section>
    </>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    // A browser cannot show what is wrong with a field that is folded away.
    <details className="border-t" onInvalid={({ currentTarget }) => (currentTarget.open = true)}>
      <summary className="cursor-pointer py-3 text-[0.9375rem] font-medium">{title}</summary>
      <div className="flex flex-col gap-4 pb-5">{children}</div>
    </details>
  );
}
