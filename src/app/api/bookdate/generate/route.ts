import { newRoundRoute } from '@/server/deck/routes';

export const POST = newRoundRoute;
