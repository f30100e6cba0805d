'use client';

import clsx from 'clsx';
import { FileUp } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';

interface FileDropProps {
  label: string;
  hint?: ReactNode;
  accept?: string;
  disabled?: boolean;
  onFile: (file: File) => void;
  className?: string;
}

/** A real file input stretched over the box, so dropping, tapping and the keyboard all work natively. */
export function FileDrop({ label, hint, accept, disabled, onFile, className }: FileDropProps): ReactNode {
  const [isOver, setIsOver] = useState(false);
  const hintId = useId();
  return (
    <div
      className={clsx(
        'relative flex flex-col items-center gap-1 rounded-2xl border border-dashed px-5 py-7 text-center outline-accent hover:border-accent has-focus-visible:outline-2 has-disabled:opacity-60',
        isOver ? 'border-accent bg-accent-wash' : 'border-line-strong bg-paper',
        className,
      )}
    >
      <FileUp aria-hidden strokeWidth={1.5} className="mb-1 size-7 text-accent" />
      <p className="font-medium">{label}</p>
      <p id={hintId} className="text-sm text-ink-faint">
        {hint}
      </p>
      <input
        type="file"
        aria-label={label}
        aria-describedby={hintId}
        accept={accept}
        disabled={disabled}
        className="absolute inset-0 size-full cursor-pointer opacity-0 file:cursor-pointer"
        onDragEnter={() => setIsOver(true)}
        onDragLeave={() => setIsOver(false)}
        // The browser would ignore a dropped file that `accept` rules out, and say nothing.
        onDrop={(event) => {
          event.preventDefault();
          setIsOver(false);
          const file = event.dataTransfer.files[0];
          if (file) onFile(file);
        }}
        onChange={(event) => {
          const file = event.target.files?.[0];
          // Lets the same file be chosen again.
          event.target.value = '';
          if (file) onFile(file);
        }}
      />
    </div>
  );
}
