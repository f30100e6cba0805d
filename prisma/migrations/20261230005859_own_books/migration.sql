-- AlterTable
ALTER TABLE "books" ADD COLUMN     "owner_id" TEXT;

-- AlterTable
ALTER TABLE "readers" ADD COLUMN     "own_books_stamp" TEXT NOT NULL DEFAULT (gen_random_uuid())::text;

-- AlterTable
ALTER TABLE "shelf_entries" ADD COLUMN     "facts" JSONB;

-- CreateIndex
CREATE INDEX "books_owner_id_idx" ON "books"("owner_id");

-- AddForeignKey
ALTER TABLE "books" ADD CONSTRAINT "books_owner_id_fkey" FOREIGN KEY ("owner_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE shelf_entries ADD CONSTRAINT shelf_entries_facts_are_an_object CHECK (jsonb_typeof(facts) IN ('object', 'null'));
ALTER TABLE books ADD CONSTRAINT books_owner_id_is_only_for_an_own_book CHECK (owner_id IS NULL OR starts_with(id, 'own~'));

-- An own book is a shelf entry. A card, a swipe or a request needs a row of `books` to point at, which this adds. Those
-- rows are no part of the catalogue, so they neither raise its revision nor wait for it, nor renew its epoch as they go.
CREATE FUNCTION anchor_own_books(owner text, given jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  PERFORM set_config('bookdate.is_anchoring', 'on', true);
  INSERT INTO books (id, owner_id, title, author, series_name, series_position, hidden, source, load_id)
  SELECT id, owner, left(coalesce(nullif(btrim(title), ''), 'Untitled'), 2000),
    left(coalesce(nullif(btrim(author), ''), 'Unknown'), 2000), left(series ->> 'name', 2000),
    (series ->> 'position')::float8, true, 'own', 'own'
  FROM jsonb_to_recordset(given) AS book (id text, title text, author text, series jsonb)
  ON CONFLICT (id) DO UPDATE SET title = excluded.title, author = excluded.author
    WHERE books.owner_id = owner AND (books.title, books.author) <> (excluded.title, excluded.author);
  PERFORM set_config('bookdate.is_anchoring', 'off', true);
END $$;

DROP TRIGGER advance_catalogue ON books;
CREATE TRIGGER advance_catalogue BEFORE INSERT OR UPDATE OR DELETE ON books FOR EACH STATEMENT
  WHEN (current_setting('bookdate.is_anchoring', true) IS DISTINCT FROM 'on') EXECUTE FUNCTION advance_catalogue();

CREATE OR REPLACE FUNCTION renew_catalogue_epoch() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE catalogue_state SET epoch = DEFAULT WHERE EXISTS (SELECT FROM old_rows WHERE NOT starts_with(id, 'own~'));
  RETURN NULL;
END $$;

-- A swipe moves a book between shelves and leaves this stamp alone, so what was worked out from the books is kept.
CREATE FUNCTION renew_own_books_stamps() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'INSERT' THEN
    UPDATE readers SET own_books_stamp = DEFAULT WHERE id IN (SELECT reader_id FROM new_rows WHERE book_id IS NULL);
  ELSIF TG_OP = 'DELETE' THEN
    UPDATE readers SET own_books_stamp = DEFAULT WHERE id IN (SELECT reader_id FROM old_rows WHERE book_id IS NULL);
  ELSE
    UPDATE readers SET own_books_stamp = DEFAULT WHERE id IN (
      SELECT reader_id FROM (
        SELECT * FROM old_rows WHERE book_id IS NULL
        UNION ALL SELECT * FROM new_rows WHERE book_id IS NULL
      ) versions
      GROUP BY id, reader_id, title, author, series_name, series_position, is_collection, identifiers, last_imported, facts
      HAVING count(*) = 1);
  END IF;
  RETURN NULL;
END $$;
CREATE TRIGGER renew_own_books_stamps_on_insert AFTER INSERT ON shelf_entries REFERENCING NEW TABLE AS new_rows
  FOR EACH STATEMENT EXECUTE FUNCTION renew_own_books_stamps();
CREATE TRIGGER renew_own_books_stamps_on_update AFTER UPDATE ON shelf_entries
  REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION renew_own_books_stamps();
CREATE TRIGGER renew_own_books_stamps_on_delete AFTER DELETE ON shelf_entries REFERENCING OLD TABLE AS old_rows
  FOR EACH STATEMENT EXECUTE FUNCTION renew_own_books_stamps();

-- Want-to-read decks are dealt again, now from every wanted book.
UPDATE readers SET history_stamp = DEFAULT WHERE id IN (SELECT reader_id FROM preferences WHERE deal_from = 'want');
