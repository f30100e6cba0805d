import type { ReactNode } from 'react';
import { Segmented } from '@/components/ui/Segmented';
import { Switch } from '@/components/ui/Switch';
import type { Import, ImportOptions } from '@/contracts/imports';
import { countOf } from '@/contracts/wording';
import { ShelfMeanings } from './ShelfMeanings';

interface ImportQuestionsProps {
  found: Import;
  options: ImportOptions;
  onChange: (options: ImportOptions) => void;
}

/** Asks what the file leaves open. */
export function ImportQuestions({
  found: { unstated, ambiguousDate, listOrder, unknownShelves, matchedByTitle, removed },
  options,
  onChange,
}: ImportQuestionsProps): ReactNode {
  return (
    <>
      {listOrder && (
        <Question
          asks="Which comes first on each line?"
          answers={[
            { value: 'title-first', label: 'The title' },
            { value: 'author-first', label: 'The author' },
          ]}
          value={options.listOrder ?? listOrder.order}
          onChange={(value) => onChange({ ...options, listOrder: value })}
        />
      )}
      {unknownShelves.length > 0 && (
        <ShelfMeanings
          shelves={unknownShelves}
          chosen={options.shelves}
          onChange={(shelves) => onChange({ ...options, shelves })}
        />
      )}
      {(unstated.count > 0 || options.unstated) && (
        <Question
          asks={`The file does not say whether you read ${unstated.count > 0 ? countOf(unstated.count, 'book') : 'some books'}. Where ${unstated.count === 1 ? 'does it' : 'do they'} go?`}
          answers={[
            { value: 'want', label: 'Want to read' },
            { value: 'read', label: 'Read' },
          ]}
          value={options.unstated ?? unstated.shelvedAs}
          onChange={(value) => onChange({ ...options, unstated: value })}
        />
      )}
      {(ambiguousDate || options.dateOrder) && (
        <Question
          asks="How are its dates written?"
          answers={[
            { value: 'dmy', label: 'Day first' },
            { value: 'mdy', label: 'Month first' },
          ]}
          value={options.dateOrder}
          onChange={(value) => onChange({ ...options, dateOrder: value })}
        />
      )}
      {matchedByTitle > 0 && (
        <Switch
          label={`Match ${countOf(matchedByTitle, 'book')} by title alone`}
          hint="No author is given, and only one book in the catalogue has the title."
          checked={options.matchTitles ?? true}
          onChange={(matchTitles) => onChange({ ...options, matchTitles })}
        />
      )}
      {removed > 0 && (
        <Switch
          label={`Bring back ${countOf(removed, 'book')} that you removed`}
          checked={options.restoreRemoved ?? false}
          onChange={(restoreRemoved) => onChange({ ...options, restoreRemoved })}
        />
      )}
    </>
  );
}

interface QuestionProps<Value> {
  asks: string;
  answers: { value: Value; label: string }[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

function Question<Value extends string>({ asks, answers, value, onChange }: QuestionProps<Value>): ReactNode {
  return (
    <div className="space-y-2">
      <p aria-hidden className="text-sm font-medium">
        {asks}
      </p>
      <Segmented label={asks} options={answers} value={value} onChange={onChange} />
    </div>
  );
}
