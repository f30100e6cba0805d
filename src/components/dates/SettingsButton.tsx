import { SlidersHorizontal } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { lazyDialog } from '@/components/bookdate/lazy-dialog';
import { Button } from '@/components/ui/Button';

const SettingsDialog = lazyDialog(async () => (await import('./SettingsDialog')).SettingsDialog);

/** Opens a date's or a club's settings, and closes them once they are saved. */
export function SettingsButton({ current, onSave }: Omit<ComponentProps<typeof SettingsDialog>, 'onClose'>): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>
        <SlidersHorizontal aria-hidden />
        Settings
      </Button>
      {isOpen && <SettingsDialog current={current} onSave={(change) => onSave(change).then(close)} onClose={close} />}
    </>
  );
}
