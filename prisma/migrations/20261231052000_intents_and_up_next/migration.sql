-- CreateEnum
CREATE TYPE "swipe_intent" AS ENUM ('save', 'next', 'start', 'later');

-- AlterTable
ALTER TABLE "swipes" ADD COLUMN     "intent" "swipe_intent";

-- CreateTable
CREATE TABLE "up_next" (
    "entry_id" TEXT NOT NULL,
    "place" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "up_next_pkey" PRIMARY KEY ("entry_id")
);

-- AddForeignKey
ALTER TABLE "up_next" ADD CONSTRAINT "up_next_entry_id_fkey" FOREIGN KEY ("entry_id") REFERENCES "shelf_entries"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE swipes ADD CONSTRAINT swipes_intent_fits_its_action
  CHECK (intent IS NULL OR (NOT marked_as_known AND action::text = CASE intent WHEN 'later' THEN 'left' ELSE 'right' END));

-- "Not tonight" changes no shelf, so it reaches a reader's history as a dismissal does.
DROP TRIGGER renew_history_stamp_on_dismissal ON swipes;
CREATE TRIGGER renew_history_stamp_on_dismissal AFTER INSERT ON swipes FOR EACH ROW
  WHEN ((NEW.action = 'up' OR NEW.intent = 'later') AND NEW.undone_at IS NULL) EXECUTE FUNCTION renew_history_stamp();

-- Whatever moves the book: a swipe, an import, a library or an edit in Prisma Studio.
CREATE FUNCTION leave_up_next() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM up_next WHERE entry_id = NEW.id;
  RETURN NULL;
END $$;
CREATE TRIGGER leave_up_next AFTER UPDATE OF status ON shelf_entries
  FOR EACH ROW WHEN (OLD.status = 'want' AND NEW.status <> 'want') EXECUTE FUNCTION leave_up_next();
