import { enabledConnections, type SavedConnection } from '@/server/platform/connections/calls';

export type Library = SavedConnection<'library'>;

export async function enabledLibrary(id: string): Promise<Library | undefined> {
  return (await enabledConnections('library')).find((library) => library.id === id);
}
