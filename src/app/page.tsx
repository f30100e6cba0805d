import { redirect } from 'next/navigation';
import { isNewcomer } from '@/server/features/onboarding/newcomer';
import { requirePageReader } from '@/server/platform/auth/pages';

export default async function HomePage(): Promise<never> {
  const reader = await requirePageReader();
  redirect((await isNewcomer(reader.id)) ? '/welcome' : '/bookdate');
}
