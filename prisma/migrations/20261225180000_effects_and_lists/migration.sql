ALTER TABLE "swipes" ADD COLUMN "effect" JSONB;
ALTER TABLE "date_votes" ADD COLUMN "effect" JSONB;
ALTER TABLE "catalogue_sources" ADD COLUMN "name" TEXT;

ALTER TABLE "requests" ADD COLUMN "by_library" BOOLEAN NOT NULL DEFAULT false;
-- Only a library makes a request available with no decision.
UPDATE requests SET by_library = true
WHERE status = 'available' AND (decided_at IS NULL OR book_id IN (SELECT book_id FROM holdings));

-- Only a dismissal is part of a reader's history. Any other swipe reaches it through the shelves, or not at all.
DROP TRIGGER renew_history_stamps_on_insert ON swipes;
CREATE FUNCTION renew_history_stamp() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE readers SET history_stamp = DEFAULT WHERE id = NEW.reader_id;
  RETURN NULL;
END $$;
CREATE TRIGGER renew_history_stamp_on_dismissal AFTER INSERT ON swipes
  FOR EACH ROW WHEN (NEW.action = 'up' AND NEW.undone_at IS NULL) EXECUTE FUNCTION renew_history_stamp();
