import type { ReactNode } from 'react';
import { countOf } from '@/components/shelves/wording';
import { Chip } from '@/components/ui/Chip';
import type { Import, ImportOptions } from '@/contracts/imports';

interface ImportQuestionsProps {
  found: Import;
  options: ImportOptions;
  onChange: (options: ImportOptions) => void;
}

/** Asks what the file leaves open. */
export function ImportQuestions({
  found: { unstated, ambiguousDate },
  options,
  onChange,
}: ImportQuestionsProps): ReactNode {
  return (
    <>
      {(unstated.count > 0 || options.unstated) && (
        <Question
          asks={`The file does not say whether you read ${unstated.count > 0 ? countOf(unstated.count, 'book') : 'some books'}. Shelve as:`}
          answers={[
            ['want', 'Want to read'],
            ['read', 'Read'],
          ]}
          value={options.unstated ?? unstated.shelvedAs}
          onChange={(value) => onChange({ ...options, unstated: value })}
        />
      )}
      {(ambiguousDate || options.dateOrder) && (
        <Question
          asks="How are its dates written?"
          answers={[
            ['dmy', 'Day first'],
            ['mdy', 'Month first'],
          ]}
          value={options.dateOrder}
          onChange={(value) => onChange({ ...options, dateOrder: value })}
        />
      )}
    </>
  );
}

interface QuestionProps<Value> {
  asks: string;
  answers: [Value, string][];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

function Question<Value extends string>({ asks, answers, value, onChange }: QuestionProps<Value>): ReactNode {
  return (
    <fieldset className="flex flex-wrap gap-2">
      <legend className="mb-2 text-sm font-medium">{asks}</legend>
      {answers.map(([answer, label]) => (
        <Chip key={answer} selected={answer === value} onClick={() => onChange(answer)}>
          {label}
        </Chip>
      ))}
    </fieldset>
  );
}
