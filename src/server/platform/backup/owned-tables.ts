const RELEASE_1_0 = `
  accounts api_tokens attempts book_identifiers book_records books catalogue_loads catalogue_sources catalogue_state
  connections date_cards date_members date_votes dates deliveries holdings import_batches imports invitations
  learned_chunks learned_files library_links library_syncs openlibrary_lookups openlibrary_turns preferences readers
  recommendations request_policies requests sessions settings shelf_entries spent_requests suggestions swipes
  verifications wish_states`
  .trim()
  .split(/\s+/);

const CLUBS = ['clubs', 'club_members', 'club_books', 'club_ratings'];

/** A migration that adds, renames or drops a table needs an entry, with all the tables that there are after it. */
export const TABLES_AFTER: Record<string, string[]> = {
  '20261225080000_tables': RELEASE_1_0,
  '20261225210815_sound_rows': [...RELEASE_1_0, 'repairs'],
  '20261230010612_removed_entries': [...RELEASE_1_0, 'repairs', 'removed_entries'],
  '20261231052000_intents_and_up_next': [...RELEASE_1_0, 'repairs', 'removed_entries', 'up_next'],
  '20261231090000_clubs': [...RELEASE_1_0, 'repairs', 'removed_entries', 'up_next', ...CLUBS],
};

/** BookDate's tables in a database that has had these migrations. Any others in its schema are another program's. */
export function ownedTables(applied: { name: string }[]): string[] {
  return applied.map(({ name }) => TABLES_AFTER[name]).findLast(Boolean) ?? [];
}
