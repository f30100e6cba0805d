import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import { api } from '@/client/api';
import { readerStorage } from '@/client/device-storage';
import { toast } from '@/components/ui/toast';
import type { RequestNews } from '@/contracts/requests';

const CHECK_EVERY_MS = 60_000;
const CHANGED = 'bookdate:requests-changed';
const LAST_TOLD = 'request-news';

/** Makes the shell's counts catch up at once. */
export function recheckRequestNews(): void {
  document.dispatchEvent(new Event(CHANGED));
}

/** Counts for the shell, kept fresh while the page is in view. Each change also makes one toast on this device. */
export function useRequestNews(readerId: string): Omit<RequestNews, 'latest'> {
  const [news, setNews] = useState({ unseen: 0, waiting: 0 });
  const router = useRouter();

  useEffect(() => {
    const storage = readerStorage(readerId);
    let told = storage.read<string>(LAST_TOLD) ?? '';

    function receive({ latest, ...counts }: RequestNews): void {
      setNews(counts);
      if (!latest || latest.at <= told) return;
      storage.write(LAST_TOLD, (told = latest.at));
      if (location.pathname === '/requests') router.refresh();
      else toast(latest.message, { action: { label: 'See', onClick: () => router.push('/requests') } });
    }

    function check(): void {
      if (document.hidden || !navigator.onLine) return;
      // The reader did not ask, so a failure is not theirs to see. The next check tries again.
      api<RequestNews>('/api/requests/news').then(receive, (error) => console.debug('No news of requests.', error));
    }

    check();
    const timer = setInterval(check, CHECK_EVERY_MS);
    const events = ['visibilitychange', CHANGED];
    events.forEach((name) => document.addEventListener(name, check));
    return () => {
      clearInterval(timer);
      events.forEach((name) => document.removeEventListener(name, check));
    };
  }, [readerId, router]);

  return news;
}
