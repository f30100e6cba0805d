import { Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { Button } from '@/components/ui/Button';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { DateLink, NewDate } from '@/contracts/dates';
import { SettingsDialog } from './SettingsDialog';

export function StartDate(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const router = useRouter();

  async function start(settings: NewDate): Promise<void> {
    const { code } = await api<DateLink>('/api/dates', { body: settings });
    router.push(`/dates/${code}?view=room`);
    // The form stays busy until the date's page replaces it, so a second press cannot start a second date.
    await new Promise(() => undefined);
  }

  return (
    <>
      <Button variant="primary" disabled={!useHydrated()} onClick={() => setIsOpen(true)}>
        <Plus aria-hidden />
        Start a date
      </Button>
      {isOpen && <SettingsDialog onSave={start} onClose={() => setIsOpen(false)} />}
    </>
  );
}
