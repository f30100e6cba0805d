ALTER TABLE "books" ADD COLUMN "edited_fields" TEXT[] DEFAULT ARRAY[]::TEXT[], ADD COLUMN "load_id" TEXT;

CREATE TABLE "book_records" (
    "source" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "book_id" TEXT NOT NULL,
    "facts" JSONB NOT NULL,
    "read_alike_ids" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "hash" TEXT NOT NULL,

    CONSTRAINT "book_records_pkey" PRIMARY KEY ("source","key")
);

CREATE TABLE "catalogue_sources" (
    "id" TEXT NOT NULL,
    "fingerprint" TEXT,
    "task" JSONB,
    "reported_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "catalogue_sources_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "catalogue_loads" (
    "slot" INTEGER NOT NULL DEFAULT 1,
    "id" TEXT NOT NULL,
    "holder" TEXT NOT NULL,
    "seen_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "catalogue_loads_pkey" PRIMARY KEY ("slot")
);

CREATE TABLE "openlibrary_lookups" (
    "key" TEXT NOT NULL,
    "work_key" TEXT,
    "due_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "openlibrary_lookups_pkey" PRIMARY KEY ("key")
);

CREATE TABLE "openlibrary_turns" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "next_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "openlibrary_turns_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "book_records_book_id_idx" ON "book_records"("book_id");

ALTER TABLE "book_records" ADD CONSTRAINT "book_records_book_id_fkey" FOREIGN KEY ("book_id") REFERENCES "books"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- What Prisma's schema language cannot say.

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
