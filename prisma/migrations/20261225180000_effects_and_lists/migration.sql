ALTER TABLE "swipes" ADD COLUMN "effect" JSONB;
ALTER TABLE "date_votes" ADD COLUMN "effect" JSONB;
ALTER TABLE "catalogue_sources" ADD COLUMN "name" TEXT;

ALTER TABLE "requests" ADD COLUMN "by_library" BOOLEAN NOT NULL DEFAULT false;
-- Only a library makes a request available with no decision.
UPDATE requests SET by_library = true
WHERE status = 'available' AND (decided_at IS NULL OR book_id IN (SELECT book_id FROM holdings));
