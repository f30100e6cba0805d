import { redirect } from 'next/navigation';
import { requirePageReader } from '@/server/auth/pages';
import { isNewcomer } from '@/server/onboarding/newcomer';

export default async function HomePage(): Promise<never> {
  const reader = await requirePageReader();
  redirect((await isNewcomer(reader.id)) ? '/welcome' : '/bookdate');
}
