import { newRoundRoute } from '@/server/api/routes';

export const POST = newRoundRoute;
