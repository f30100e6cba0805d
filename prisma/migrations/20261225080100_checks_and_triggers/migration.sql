-- What Prisma's schema language cannot say. It lives here so that it holds for Prisma Studio too.

ALTER TABLE books
  ADD CONSTRAINT books_need_an_id CHECK (id <> ''),
  ADD CONSTRAINT books_need_a_title CHECK (btrim(title) <> ''),
  ADD CONSTRAINT books_need_an_author CHECK (btrim(author) <> ''),
  ADD CONSTRAINT books_pages_are_positive CHECK (pages > 0),
  ADD CONSTRAINT books_rating_is_0_to_5 CHECK (rating BETWEEN 0 AND 5),
  ADD CONSTRAINT books_popularity_is_0_to_1 CHECK (popularity BETWEEN 0 AND 1);

ALTER TABLE recommendations ADD CONSTRAINT recommendations_need_an_id CHECK (id <> '');
ALTER TABLE shelf_entries ADD CONSTRAINT shelf_entries_rating_is_0_to_5 CHECK (rating BETWEEN 0 AND 5);
ALTER TABLE preferences
  ADD CONSTRAINT preferences_scope_is_known CHECK (library_scope IN ('full', 'rated', 'favorites')),
  ADD CONSTRAINT preferences_deal_from_is_known CHECK (deal_from IN ('catalogue', 'want'));

-- The catalogue's revision. Writers queue on this one row, so revisions commit in order.
ALTER TABLE catalogue_state ADD CONSTRAINT catalogue_state_has_one_row CHECK (id = 1);
INSERT INTO catalogue_state DEFAULT VALUES;

CREATE FUNCTION advance_catalogue() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE catalogue_state SET revision = revision + 1;
  RETURN NULL;
END $$;
CREATE TRIGGER advance_catalogue BEFORE INSERT OR UPDATE OR DELETE ON books
  FOR EACH STATEMENT EXECUTE FUNCTION advance_catalogue();

CREATE FUNCTION stamp_book() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.revision := (SELECT revision FROM catalogue_state);
  RETURN NEW;
END $$;
CREATE TRIGGER stamp_book BEFORE INSERT OR UPDATE ON books FOR EACH ROW EXECUTE FUNCTION stamp_book();

CREATE FUNCTION renew_catalogue_epoch() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE catalogue_state SET epoch = DEFAULT WHERE EXISTS (SELECT FROM old_rows);
  RETURN NULL;
END $$;
CREATE TRIGGER renew_catalogue_epoch AFTER DELETE ON books REFERENCING OLD TABLE AS old_rows
  FOR EACH STATEMENT EXECUTE FUNCTION renew_catalogue_epoch();

-- A change to a book's identifiers or holdings is a change to the book.
CREATE FUNCTION touch_books() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP <> 'DELETE' THEN UPDATE books SET revision = revision WHERE id IN (SELECT book_id FROM new_rows); END IF;
  IF TG_OP <> 'INSERT' THEN UPDATE books SET revision = revision WHERE id IN (SELECT book_id FROM old_rows); END IF;
  RETURN NULL;
END $$;

-- A change to what a reader has said renews their history stamp, whoever made it.
CREATE FUNCTION renew_history_stamps() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'DELETE' THEN
    UPDATE readers SET history_stamp = DEFAULT WHERE id IN (SELECT reader_id FROM old_rows);
  ELSE
    UPDATE readers SET history_stamp = DEFAULT WHERE id IN (SELECT reader_id FROM new_rows);
  END IF;
  RETURN NULL;
END $$;

DO $$
DECLARE watched record;
BEGIN
  FOR watched IN
    SELECT * FROM (VALUES
      ('book_identifiers', 'touch_books'), ('holdings', 'touch_books'),
      ('shelf_entries', 'renew_history_stamps'), ('swipes', 'renew_history_stamps'),
      ('preferences', 'renew_history_stamps')
    ) tables (name, handler), (VALUES
      ('insert', 'NEW TABLE AS new_rows'), ('update', 'OLD TABLE AS old_rows NEW TABLE AS new_rows'),
      ('delete', 'OLD TABLE AS old_rows')
    ) events (event, transition)
  LOOP
    EXECUTE format('CREATE TRIGGER %I AFTER %s ON %I REFERENCING %s FOR EACH STATEMENT EXECUTE FUNCTION %I()',
      watched.handler || '_on_' || watched.event, watched.event, watched.name, watched.transition, watched.handler);
  END LOOP;
END $$;

ALTER TABLE catalogue_loads ADD CONSTRAINT catalogue_loads_has_one_row CHECK (slot = 1);

-- A load always writes a new load_id. Any other write is a person's, and its columns are theirs from then on.
CREATE FUNCTION note_book_edits() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE before jsonb := CASE WHEN TG_OP = 'UPDATE' THEN to_jsonb(OLD) END;
BEGIN
  NEW.edited_fields := ARRAY(
    SELECT key FROM jsonb_each(to_jsonb(NEW) - '{id,source,revision,created_at,load_id,edited_fields}'::text[])
    WHERE key = ANY(NEW.edited_fields)
      OR CASE WHEN before IS NULL THEN value NOT IN ('null', '""', '[]', '0', 'false') ELSE value <> before -> key END);
  RETURN NEW;
END $$;
CREATE TRIGGER note_book_edits_on_insert BEFORE INSERT ON books
  FOR EACH ROW WHEN (coalesce(NEW.load_id, '') = '') EXECUTE FUNCTION note_book_edits();
CREATE TRIGGER note_book_edits_on_update
  BEFORE UPDATE OF title, author, year, pages, language, description, tags, series_name, series_position,
    is_collection, rating, popularity, read_alike_ids, cover_url, hidden ON books
  FOR EACH ROW WHEN (NEW.load_id IS NOT DISTINCT FROM OLD.load_id) EXECUTE FUNCTION note_book_edits();

ALTER TABLE dates
  ADD CONSTRAINT dates_expect_1_to_50 CHECK (expected BETWEEN 1 AND 50),
  ADD CONSTRAINT dates_match_percent_is_1_to_100 CHECK (match_percent BETWEEN 1 AND 100);
ALTER TABLE date_members
  ADD CONSTRAINT date_members_are_readers_or_guests CHECK ((reader_id IS NULL) <> (token_hash IS NULL));
