import { useState, type ReactNode } from 'react';
import { WishField } from '@/components/bookdate/wish/WishField';
import { FormDialog } from '@/components/ui/FormDialog';

interface ThemeDialogProps {
  saved: string;
  onSave: (theme: string) => Promise<unknown>;
  onClose: () => void;
}

export function ThemeDialog({ saved, onSave, onClose }: ThemeDialogProps): ReactNode {
  const [typed, setTyped] = useState(saved);
  const save = (theme: string): Promise<void> => onSave(theme).then(onClose);
  return (
    <FormDialog
      title="A theme for this date"
      submitLabel="Deal"
      aside={saved ? { label: 'No theme', onPress: () => save('') } : undefined}
      onSubmit={() => save(typed)}
      onClose={onClose}
    >
      <div className="flex min-h-64 flex-col gap-4">
        <p className="text-sm text-ink-soft">Everyone sees it. It replaces the cards that nobody has voted on.</p>
        <WishField label="Theme" value={typed} onChange={setTyped} />
      </div>
    </FormDialog>
  );
}
