import type { ReactNode } from 'react';
import { OfflineScreen } from '@/components/bookdate/OfflineScreen';

export default function OfflinePage(): ReactNode {
  return <OfflineScreen />;
}
