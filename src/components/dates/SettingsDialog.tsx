import { useMutation } from '@tanstack/react-query';
import { useId, useState, type ReactNode } from 'react';
import { RulesEditor } from '@/components/bookdate/settings/RulesEditor';
import { Dialog } from '@/components/ui/Dialog';
import { FormFooter } from '@/components/ui/FormFooter';
import { Field, Input, Select } from '@/components/ui/Field';
import { Switch } from '@/components/ui/Switch';
import { DATE_RULE_KEYS, MOST_MEMBERS } from '@/contracts/date-terms';
import type { ClubTerms, DateSettings, NewDate } from '@/contracts/dates';
import { ruleChanges, withRuleChanges } from '@/contracts/rule-changes';
import { toFieldTime } from './LocalTime';

const SHARES = new Map([
  [100, 'Everyone'],
  [75, 'Three in four'],
  [66, 'Two in three'],
  [51, 'More than half'],
]);

const FRESH: Settings = { name: '', rules: {}, expected: 2, matchPercent: 100, allowRereads: false, deadline: null };

/** A club's have no `expected` and no `deadline`. */
type Settings = Omit<ClubTerms, 'allowJoining'> & Partial<Pick<DateSettings, 'expected' | 'deadline'>>;

interface SettingsDialogProps {
  /** Left out for a date that has yet to start. */
  current?: Settings;
  onSave: (settings: NewDate) => Promise<unknown>;
  onClose: () => void;
}

export function SettingsDialog({ current, onSave, onClose }: SettingsDialogProps): ReactNode {
  const [start] = useState(current ?? FRESH);
  const [rules, setRules] = useState(start.rules);
  const [allowRereads, setAllowRereads] = useState(start.allowRereads);
  const formId = useId();
  const isDate = start.expected !== undefined;
  const shares = new Map([[start.matchPercent, `${start.matchPercent}% of members`], ...SHARES]);

  /** Only what was changed here, since the host may have changed the rest on another device meanwhile. */
  function changesIn(fields: FormData): NewDate {
    const name = String(fields.get('name')).trim();
    const expected = Number(fields.get('expected'));
    const matchPercent = Number(fields.get('matchPercent'));
    const deadline = String(fields.get('deadline') ?? '');
    const changedRules = ruleChanges(start.rules, rules);
    return {
      ...(name && name !== start.name && { name }),
      ...(isDate && (!current || expected !== start.expected) && { expected }),
      ...((!current || matchPercent !== start.matchPercent) && { matchPercent }),
      ...(deadline !== toFieldTime(start.deadline) && { deadline: deadline ? new Date(deadline).toISOString() : null }),
      ...(allowRereads !== start.allowRereads && { allowRereads }),
      ...(Object.keys(changedRules).length > 0 && { rules: withRuleChanges(current?.rules ?? {}, changedRules) }),
    };
  }
  const save = useMutation({ mutationFn: (fields: FormData) => onSave(changesIn(fields)) });

  const footer = (
    <FormFooter
      formId={formId}
      submitLabel={current ? 'Save' : 'Start the date'}
      error={save.error?.message}
      pending={save.isPending}
      onCancel={onClose}
    />
  );

  return (
    <Dialog
      open
      title={current ? `${isDate ? 'Date' : 'Club'} settings` : 'Start a book date'}
      footer={footer}
      onClose={onClose}
    >
      <form
        id={formId}
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate(new FormData(event.currentTarget));
        }}
      >
        <div className="grid grid-cols-2 gap-4">
          <Field label="Name" className="col-span-2">
            <Input name="name" defaultValue={start.name} placeholder="Book date" maxLength={60} autoComplete="off" />
          </Field>
          {isDate && (
            <Field label="People, counting you" hint="No match until this many have joined.">
              <Input name="expected" type="number" required min={1} max={MOST_MEMBERS} defaultValue={start.expected} />
            </Field>
          )}
          <Field label="A match needs" hint="Those who abstain are not counted." className={isDate ? '' : 'col-span-2'}>
            <Select name="matchPercent" defaultValue={start.matchPercent}>
              {[...shares]
                .sort(([a], [b]) => b - a)
                .map(([percent, label]) => (
                  <option key={percent} value={percent}>
                    {label}
                  </option>
                ))}
            </Select>
          </Field>
          {isDate && (
            <Field label="Deadline" hint="Optional. Voting closes then." className="col-span-2">
              <Input
                name="deadline"
                type="datetime-local"
                max="9999-12-31T23:59"
                defaultValue={toFieldTime(start.deadline)}
              />
            </Field>
          )}
        </div>
        <h3 className="mt-6 mb-1 text-lg">House rules</h3>
        <Switch
          label="Allow rereads"
          hint="Deal books that a member has already read."
          checked={allowRereads}
          onChange={setAllowRereads}
          className="my-1"
        />
        <RulesEditor rules={rules} onChange={setRules} keys={DATE_RULE_KEYS} />
      </form>
    </Dialog>
  );
}
