'use client';

import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { LookupNotice } from '@/components/catalogue/LookupNotice';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { ProgressBar } from '@/components/ui/ProgressBar';
import type { ColumnRole } from '@/contracts/import-choices';
import type { Correction, Import, ImportOptions, ImportProgress } from '@/contracts/imports';
import { countOf } from '@/contracts/wording';
import { ChooseSource } from './ChooseSource';
import { ColumnsForm } from './ColumnsForm';
import { EncodingChoice } from './EncodingChoice';
import { ImportQuestions } from './ImportQuestions';
import { ImportReport } from './ImportReport';
import { sendImport } from './send-import';
import { StepActions } from './StepActions';
import { UndoImport } from './UndoImport';

const STEP_NAMES = { reading: 'Reading your file…', matching: 'Finding your books…', saving: 'Shelving them…' };

interface ImportFlowProps {
  /** Adds a Done button after the import, where the page has no way on of its own. */
  onDone?: () => void;
  /** The shelves have changed, by an import or its undo. */
  onChange?: (isImported: boolean) => void;
  /** Shown under the first step only. */
  children?: ReactNode;
}

interface Upload {
  file: Blob;
  options: ImportOptions;
  isSaved: boolean;
}

type Checked = Upload & { found: Import };

/** Choose, preview, import, and then go on or undo. */
export function ImportFlow({ onDone, onChange, children }: ImportFlowProps): ReactNode {
  const [checked, setChecked] = useState<Checked | null>(null);
  const [progress, setProgress] = useState<ImportProgress | null>(null);
  const [isNamingColumns, setIsNamingColumns] = useState(false);
  const [pasted, setPasted] = useState('');
  const latest = useRef<Upload>(null);

  const sending = useMutation({
    // Answers given in quick succession are previewed in turn, and one that a later has replaced is not sent.
    scope: { id: 'import' },
    mutationFn: async (upload: Upload) =>
      upload === latest.current
        ? sendImport(upload.file, { ...upload.options, dryRun: !upload.isSaved }, setProgress)
        : null,
  });
  const isSaving = sending.isPending && sending.variables.isSaved;
  function send(upload: Upload): void {
    if (isSaving) return;
    setProgress(null);
    sending.mutate((latest.current = upload), {
      // This runs once the mutation is over, so the next step never shows while its controls are ignored.
      onSuccess: (found) => {
        if (!found) return;
        setChecked({ ...upload, found });
        setIsNamingColumns(upload.file !== checked?.file && needsColumns(found));
        if (upload.isSaved) onChange?.(true);
      },
    });
  }
  const error = sending.error?.message;
  // An answer shows at once, before its preview arrives.
  const options = (sending.isPending ? sending.variables : checked)?.options ?? {};
  const answer = (answers: ImportOptions) =>
    checked && send({ file: checked.file, options: { ...options, ...answers }, isSaved: false });
  const correct = (row: number, correction: Correction) =>
    answer({ corrections: { ...options.corrections, [row]: correction } });
  const layout = checked?.found.layout;

  // Each step replaces the control that had the focus.
  const frame = useRef<HTMLDivElement>(null);
  const stage = checked ? `saved: ${checked.isSaved}, naming: ${isNamingColumns}` : 'choosing';
  const shownStage = useRef(stage);
  useEffect(() => {
    if (shownStage.current !== stage) frame.current?.focus();
    shownStage.current = stage;
  }, [stage]);

  function startAgain() {
    sending.reset();
    setChecked(null);
    setIsNamingColumns(false);
  }

  function undone() {
    startAgain();
    onChange?.(false);
  }

  const status = (
    <>
      {sending.isPending && (
        <div className="space-y-2">
          <p role="status" className="text-sm text-ink-soft">
            {STEP_NAMES[progress?.step ?? 'reading']}
          </p>
          <ProgressBar label="Import" value={progress?.done || null} />
        </div>
      )}
      {error && <Notice tone="error">{error}</Notice>}
    </>
  );

  function actions({ file, options, found: { id, imported, added, updated, format }, isSaved }: Checked): ReactNode {
    if (isSaved) {
      return (
        <>
          {id && <UndoImport done={{ id, added, updated }} onUndone={undone} />}
          {onDone && (
            <Button variant="primary" onClick={onDone}>
              Done
            </Button>
          )}
        </>
      );
    }
    return (
      <>
        <Button disabled={sending.isPending} onClick={startAgain}>
          Back
        </Button>
        <Button
          variant="primary"
          // Its own export may hold preferences or dismissals and no books.
          disabled={imported === 0 && format !== 'bookdate'}
          pending={sending.isPending}
          onClick={() => send({ file, options, isSaved: true })}
        >
          {imported > 0 ? `Import ${countOf(imported, 'book')}` : 'Import'}
        </Button>
      </>
    );
  }

  return (
    <div
      ref={frame}
      tabIndex={-1}
      role="group"
      aria-label={checked && !isNamingColumns ? headingOf(checked) : 'Import'}
      className="space-y-4 outline-none **:scroll-mb-20"
    >
      {checked && layout && isNamingColumns ? (
        <ColumnsForm
          layout={layout}
          isPending={sending.isPending}
          onBack={checked.found.rows > 0 ? () => setIsNamingColumns(false) : startAgain}
          onChoose={(columns) => answer({ ...columns, corrections: undefined })}
        >
          {status}
        </ColumnsForm>
      ) : checked ? (
        <>
          <div className="flex items-start justify-between gap-3">
            <div>
              <p className="eyebrow">{checked.found.formatName}</p>
              <h3 className="text-xl">{headingOf(checked)}</h3>
              <p className="mt-0.5 text-sm text-ink-soft">{effectOf(checked)}</p>
            </div>
            {layout && !checked.isSaved && (
              <Button
                size="sm"
                className="shrink-0"
                disabled={sending.isPending}
                onClick={() => setIsNamingColumns(true)}
              >
                Change columns
              </Button>
            )}
          </div>
          {checked.isSaved ? (
            <LookupNotice isAfterImport />
          ) : (
            <ImportQuestions found={checked.found} options={options} onChange={answer} />
          )}
          <ImportReport found={checked.found} onCorrect={checked.isSaved ? undefined : correct} />
          {!checked.isSaved && hasEncoding(checked.file) && (
            <EncodingChoice
              entries={checked.found.entries}
              value={options.encoding}
              onChange={(encoding) => answer({ encoding })}
            />
          )}
          <StepActions status={status}>{actions(checked)}</StepActions>
        </>
      ) : (
        <>
          {status}
          <ChooseSource
            text={pasted}
            onText={setPasted}
            onChoose={(file) => send({ file, options: {}, isSaved: false })}
          />
          {children}
        </>
      )}
    </div>
  );
}

/** Pasted text and a workbook have only one. */
function hasEncoding(file: Blob): boolean {
  return file instanceof File && !/\.xlsx$/i.test(file.name);
}

/** There is no title column, or no author while some column is not understood. */
function needsColumns({ layout }: Import): boolean {
  const has = (role: ColumnRole) => layout?.columns.some((column) => column.role === role);
  return layout !== null && (!has('title') || Boolean(has('ignore') && !has('author') && !has('surname')));
}

function headingOf({ found, isSaved }: Checked): string {
  return `${countOf(found.imported, 'book')} ${isSaved ? 'imported' : 'found'}`;
}

function effectOf({ found: { imported, added, updated }, isSaved }: Checked): string {
  const state = isSaved ? 'They are on your shelves.' : 'Nothing is saved yet.';
  if (added === imported) return state;
  const [fresh, changed, same] = [added, updated, imported - added - updated].map((count) =>
    count.toLocaleString('en'),
  );
  return `${fresh} new, ${changed} changed and ${same} unchanged. ${state}`;
}
