import { openApiDocument, type RouteModule } from '@/server/api/openapi';
import { route } from '@/server/api/route';

const ROUTE_FILES = import.meta.glob([
  '/src/app/api/**/route.ts',
  '!/src/app/api/openapi.json/route.ts',
  '!/src/app/api/*unknown*/route.ts',
]);

export const GET = route({ summary: 'This document', access: 'anyone' }, async (): Promise<object> => {
  const modules: Record<string, RouteModule> = { '/api/openapi.json': { GET } };
  for (const [file, load] of Object.entries(ROUTE_FILES)) {
    modules[file.slice('/src/app'.length, -'/route.ts'.length)] = (await load()) as RouteModule;
  }
  return openApiDocument(modules);
});
