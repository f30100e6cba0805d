-- AlterTable
ALTER TABLE "date_cards" ADD COLUMN     "date_id" TEXT NOT NULL,
ADD COLUMN     "dealt" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "is_winner" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "matched_among" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "matched_at" TIMESTAMPTZ(3),
ADD COLUMN     "nominated_by_id" TEXT,
ADD COLUMN     "position" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "reason" TEXT,
ADD COLUMN     "rule_hits" JSONB NOT NULL DEFAULT '[]';

-- AlterTable
ALTER TABLE "date_members" ADD COLUMN     "date_id" TEXT NOT NULL,
ADD COLUMN     "favorite_book_ids" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "hand" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "name" TEXT NOT NULL,
ADD COLUMN     "present_until" TIMESTAMPTZ(3),
ADD COLUMN     "sequence" SERIAL NOT NULL,
ADD COLUMN     "token_hash" TEXT;

-- CreateTable
CREATE TABLE "dates" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "code" TEXT NOT NULL,
    "club_id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "number" INTEGER NOT NULL DEFAULT 1,
    "host_id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "rules" JSONB NOT NULL DEFAULT '{}',
    "expected" INTEGER NOT NULL DEFAULT 2,
    "match_percent" INTEGER NOT NULL DEFAULT 100,
    "allow_rereads" BOOLEAN NOT NULL DEFAULT false,
    "shortlist_only" BOOLEAN NOT NULL DEFAULT false,
    "allow_joining" BOOLEAN NOT NULL DEFAULT true,
    "deadline" TIMESTAMPTZ(3),
    "closed" BOOLEAN NOT NULL DEFAULT false,
    "past_winner_ids" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "revision" INTEGER NOT NULL DEFAULT 0,
    "dealt_for" TEXT,
    "exhausted" BOOLEAN NOT NULL DEFAULT false,
    "expires_at" TIMESTAMPTZ(3) NOT NULL DEFAULT (now() + '30 days'::interval),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "dates_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "date_votes" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "member_id" TEXT NOT NULL,
    "card_id" TEXT NOT NULL,
    "sequence" SERIAL NOT NULL,
    "action" "swipe_action" NOT NULL,
    "marked_as_known" BOOLEAN NOT NULL DEFAULT false,
    "rating" DOUBLE PRECISION,
    "previous_entry" JSONB,
    "repeat_of" TEXT,
    "undone_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "date_votes_pkey" PRIMARY KEY ("member_id","id")
);

-- CreateIndex
CREATE UNIQUE INDEX "dates_code_key" ON "dates"("code");

-- CreateIndex
CREATE INDEX "dates_host_id_idx" ON "dates"("host_id");

-- CreateIndex
CREATE UNIQUE INDEX "dates_club_id_number_key" ON "dates"("club_id", "number");

-- CreateIndex
CREATE INDEX "date_votes_card_id_idx" ON "date_votes"("card_id");

-- CreateIndex
CREATE INDEX "date_cards_book_id_idx" ON "date_cards"("book_id");

-- CreateIndex
CREATE INDEX "date_cards_nominated_by_id_idx" ON "date_cards"("nominated_by_id");

-- CreateIndex
CREATE UNIQUE INDEX "date_cards_date_id_book_id_key" ON "date_cards"("date_id", "book_id");

-- CreateIndex
CREATE INDEX "date_members_reader_id_idx" ON "date_members"("reader_id");

-- CreateIndex
CREATE UNIQUE INDEX "date_members_date_id_reader_id_key" ON "date_members"("date_id", "reader_id");

-- CreateIndex
CREATE UNIQUE INDEX "date_members_token_hash_date_id_key" ON "date_members"("token_hash", "date_id");

-- AddForeignKey
ALTER TABLE "dates" ADD CONSTRAINT "dates_host_id_fkey" FOREIGN KEY ("host_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "date_members" ADD CONSTRAINT "date_members_date_id_fkey" FOREIGN KEY ("date_id") REFERENCES "dates"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "date_cards" ADD CONSTRAINT "date_cards_date_id_fkey" FOREIGN KEY ("date_id") REFERENCES "dates"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "date_cards" ADD CONSTRAINT "date_cards_nominated_by_id_fkey" FOREIGN KEY ("nominated_by_id") REFERENCES "date_members"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "date_votes" ADD CONSTRAINT "date_votes_member_id_fkey" FOREIGN KEY ("member_id") REFERENCES "date_members"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "date_votes" ADD CONSTRAINT "date_votes_card_id_fkey" FOREIGN KEY ("card_id") REFERENCES "date_cards"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE dates
  ADD CONSTRAINT dates_expect_1_to_50 CHECK (expected BETWEEN 1 AND 50),
  ADD CONSTRAINT dates_match_percent_is_1_to_100 CHECK (match_percent BETWEEN 1 AND 100);
ALTER TABLE date_members
  ADD CONSTRAINT date_members_are_readers_or_guests CHECK ((reader_id IS NULL) <> (token_hash IS NULL));
