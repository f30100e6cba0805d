import type { ComponentProps, ReactNode } from 'react';
import { ChoiceList } from '@/components/ui/ChoiceList';
import { Field, Input } from '@/components/ui/Field';
import { Switch } from '@/components/ui/Switch';
import { languageLabel, RULE_KEYS, RULE_LABELS } from '@/contracts/rule-labels';
import type { RuleKey, Rules } from '@/contracts/rules';
import { AGES, CONTENT_NOTES, contentNoteLabel, type ContentNote } from '@/contracts/suitability';
import { tagLabel, TAGS, type Tag } from '@/contracts/tags';

const LANGUAGES =
  'en es fr de it pt nl sv da no fi is pl cs hu ro el ru uk tr ar he fa hi bn ta zh ja ko id vi th ca cy ga la'.split(
    ' ',
  );
const OFTEN_WANTED: Tag[] = ['fantasy', 'science-fiction', 'mystery', 'romance', 'non-fiction', 'cosy', 'funny'];
const OFTEN_UNWANTED: Tag[] = ['horror', 'romance', 'steamy', 'dark', 'war', 'young-adult', 'self-help'];
const OFTEN_AVOIDED: ContentNote[] = ['violence', 'sexual-violence', 'scary', 'suicide', 'child-abuse', 'animal-death'];

interface Editor<Value> {
  start: Value;
  edit: (value: Value, set: (value: Value) => void, fixedAge: number | null) => ReactNode;
}

const tagEditor = (suggested: Tag[]): Editor<Tag[]> => ({
  start: [],
  edit: (chosen, onChange) => (
    <ChoiceList
      searchLabel="Find a genre, mood or theme"
      options={TAGS}
      labelOf={tagLabel}
      {...{ suggested, chosen, onChange }}
    />
  ),
});

/** The rules that hold a value. Any other is a plain switch. */
const EDITORS: { [Key in RuleKey]?: Editor<NonNullable<Rules[Key]>> } = {
  max_pages: {
    start: 400,
    edit: (pages, set) => (
      <NumberField label="Most pages" required min={1} max={100_000} start={pages} set={(next) => set(next ?? pages)} />
    ),
  },
  only_tags: tagEditor(OFTEN_WANTED),
  exclude_tags: tagEditor(OFTEN_UNWANTED),
  years: {
    start: { from: 2000 },
    edit: ({ from, to }, set) => (
      <div className="flex gap-3">
        <NumberField label="From year" min={-3000} max={3000} start={from} set={(year) => set({ from: year, to })} />
        <NumberField
          label="To year"
          min={from ?? -3000}
          max={3000}
          start={to}
          set={(year) => set({ from, to: year })}
        />
      </div>
    ),
  },
  languages: {
    start: ['en'],
    edit: (chosen, onChange) => (
      <ChoiceList
        searchLabel="Find a language"
        options={LANGUAGES}
        suggested={LANGUAGES.slice(0, 5)}
        labelOf={languageLabel}
        {...{ chosen, onChange }}
      />
    ),
  },
  max_age: {
    start: 12,
    edit: (age, set, fixedAge) => (
      <NumberField
        label="Age"
        required
        min={AGES.youngest}
        max={fixedAge ?? AGES.oldest}
        start={age}
        set={(next) => set(next ?? age)}
      />
    ),
  },
  avoid_content: {
    start: [],
    edit: (chosen, onChange) => (
      <ChoiceList
        searchLabel="Find content to avoid"
        options={CONTENT_NOTES}
        suggested={OFTEN_AVOIDED}
        labelOf={contentNoteLabel}
        {...{ chosen, onChange }}
      />
    ),
  },
  request_quota: {
    start: 5,
    edit: (quota, set) => (
      <NumberField label="Most requests" required min={0} max={1000} start={quota} set={(next) => set(next ?? quota)} />
    ),
  },
};

interface RulesEditorProps {
  /** May hold rules that say nothing yet, such as an empty list; the server drops those. */
  rules: Rules;
  onChange: (rules: Rules) => void;
  keys?: RuleKey[];
  readOnly?: RuleKey[];
  /** Set by the admin. `max_age` can then be lowered, but neither raised nor turned off. */
  fixedAge?: number | null;
  /** The rule that takes the focus when its dialog opens. */
  openAt?: RuleKey;
}

export function RulesEditor({
  rules,
  onChange,
  keys = RULE_KEYS,
  readOnly = [],
  fixedAge = null,
  openAt,
}: RulesEditorProps): ReactNode {
  function row<Key extends RuleKey>(key: Key): ReactNode {
    const { [key]: value, ...others } = rules;
    const editor: Editor<NonNullable<Rules[Key]>> | undefined = EDITORS[key];
    const { name, hint } = RULE_LABELS[key];
    const isFixed = key === 'max_age' && fixedAge !== null;
    const set = (next: unknown): void => onChange({ ...rules, [key]: next });
    return (
      <fieldset
        key={key}
        data-setting={key}
        data-autofocus={key === openAt || undefined}
        tabIndex={-1}
        disabled={readOnly.includes(key)}
        className="-mx-3 min-w-0 rounded-2xl px-3 py-1 outline-none data-autofocus:bg-accent-wash"
      >
        <Switch
          label={name}
          hint={isFixed ? `The admin has set your age to ${fixedAge}. ${hint}` : hint}
          disabled={isFixed}
          checked={value !== undefined}
          onChange={(isOn) => (isOn ? set(editor?.start ?? true) : onChange(others))}
        />
        {editor && value !== undefined && <div className="pt-1 pb-3">{editor.edit(value, set, fixedAge)}</div>}
      </fieldset>
    );
  }
  return keys.map(row);
}

type NumberFieldProps = ComponentProps<'input'> & {
  label: string;
  start: number | undefined;
  set: (value: number | undefined) => void;
};

/** Uncontrolled, so that it can be empty while being retyped. The form checks its limits before saving. */
function NumberField({ label, start, set, ...limits }: NumberFieldProps): ReactNode {
  return (
    <Field label={label} className="w-36">
      <Input
        type="number"
        defaultValue={start}
        onChange={({ target }) => set(target.value === '' ? undefined : target.valueAsNumber)}
        {...limits}
      />
    </Field>
  );
}
