CREATE TYPE "late_move" AS ENUM ('vote', 'undo');
CREATE TYPE "objection" AS ENUM ('read', 'unsuited', 'rules', 'unlisted', 'won', 'seen', 'gone');

CREATE TABLE "clubs" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "code" TEXT NOT NULL DEFAULT replace((gen_random_uuid())::text, '-'::text, ''::text),
    "host_id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "rules" JSONB NOT NULL DEFAULT '{}',
    "match_percent" INTEGER NOT NULL DEFAULT 100,
    "allow_rereads" BOOLEAN NOT NULL DEFAULT false,
    "allow_joining" BOOLEAN NOT NULL DEFAULT true,
    "expires_at" TIMESTAMPTZ(3) NOT NULL DEFAULT (now() + '30 days'::interval),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "clubs_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "club_members" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "club_id" TEXT NOT NULL,
    "reader_id" TEXT,
    "token_hash" TEXT,
    "name" TEXT NOT NULL,
    "favorite_book_ids" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "is_former" BOOLEAN NOT NULL DEFAULT false,
    "sequence" SERIAL NOT NULL,

    CONSTRAINT "club_members_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "club_books" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "club_id" TEXT NOT NULL,
    "book_id" TEXT NOT NULL,
    "date_id" TEXT,
    "chosen_at" TIMESTAMPTZ(3) DEFAULT CURRENT_TIMESTAMP,
    "meeting_at" TIMESTAMPTZ(3),
    "meeting_place" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "club_books_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "club_ratings" (
    "club_book_id" TEXT NOT NULL,
    "club_member_id" TEXT NOT NULL,
    "stars" INTEGER NOT NULL,

    CONSTRAINT "club_ratings_pkey" PRIMARY KEY ("club_book_id","club_member_id")
);

ALTER TABLE "dates"
  ADD COLUMN "custom_prompt" TEXT NOT NULL DEFAULT '',
  ADD COLUMN "near_misses" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "dealt_under" TEXT,
  ALTER COLUMN "club_id" DROP DEFAULT;
ALTER TABLE "date_members" ADD COLUMN "club_member_id" TEXT;
ALTER TABLE "date_cards" ADD COLUMN "objection" "objection";
ALTER TABLE "date_votes" ADD COLUMN "late" "late_move";

-- Each chain of dates becomes a club, on the terms of its latest date. It keeps the chain's id, which names a guest's cookie.
INSERT INTO clubs (id, host_id, name, rules, match_percent, allow_rereads, allow_joining, expires_at, created_at)
SELECT DISTINCT ON (club_id) club_id, host_id, name, rules, match_percent, allow_rereads, allow_joining,
  max(expires_at) OVER (PARTITION BY club_id), min(created_at) OVER (PARTITION BY club_id)
FROM dates ORDER BY club_id, number DESC;

-- The seats that one reader or one token holds in a chain become one member, as their latest seat has them.
INSERT INTO club_members (club_id, reader_id, token_hash, name, favorite_book_ids, is_former)
SELECT club_id, reader_id, token_hash, name, favorite_book_ids, is_former FROM (
  SELECT DISTINCT ON (club_id, reader_id, token_hash) club_id, reader_id, token_hash, seat.name, favorite_book_ids,
    EXISTS (SELECT FROM dates later WHERE later.club_id = dates.club_id AND later.number > dates.number) AS is_former,
    min(sequence) OVER (PARTITION BY club_id, reader_id, token_hash) AS joined
  FROM date_members seat JOIN dates ON dates.id = date_id ORDER BY club_id, reader_id, token_hash, number DESC
) latest ORDER BY joined;

UPDATE date_members seat SET club_member_id = member.id FROM dates, club_members member
WHERE dates.id = seat.date_id AND member.club_id = dates.club_id
  AND member.reader_id IS NOT DISTINCT FROM seat.reader_id AND member.token_hash IS NOT DISTINCT FROM seat.token_hash;

-- The time of a pick was not kept, so the date's last vote stands for it.
INSERT INTO club_books (club_id, book_id, date_id, chosen_at)
SELECT DISTINCT ON (dates.id) club_id, book_id, dates.id, greatest(dates.created_at, (
  SELECT max(vote.created_at) FROM date_votes vote JOIN date_cards voted ON voted.id = card_id WHERE voted.date_id = dates.id))
FROM dates JOIN date_cards ON date_id = dates.id AND is_winner ORDER BY dates.id, position;

-- The winners of dates that have expired or been deleted. The last before a date may be the current book, so it needs a time.
INSERT INTO club_books (club_id, book_id, chosen_at)
SELECT club_id, books.id,
  min(dates.created_at - interval '1 millisecond') FILTER (WHERE books.id = past_winner_ids[cardinality(past_winner_ids)])
FROM dates JOIN books ON books.id = ANY(past_winner_ids)
WHERE NOT EXISTS (SELECT FROM club_books WHERE club_id = dates.club_id AND book_id = books.id)
GROUP BY club_id, books.id;

ALTER TABLE "date_members"
  ALTER COLUMN "club_member_id" SET NOT NULL,
  DROP COLUMN "reader_id", DROP COLUMN "token_hash", DROP COLUMN "name", DROP COLUMN "favorite_book_ids";
ALTER TABLE "dates" DROP COLUMN "host_id", DROP COLUMN "past_winner_ids", DROP COLUMN "expires_at";

CREATE UNIQUE INDEX "clubs_code_key" ON "clubs"("code");
CREATE INDEX "clubs_host_id_idx" ON "clubs"("host_id");
CREATE INDEX "club_members_reader_id_idx" ON "club_members"("reader_id");
CREATE UNIQUE INDEX "club_members_club_id_reader_id_key" ON "club_members"("club_id", "reader_id");
CREATE UNIQUE INDEX "club_members_token_hash_club_id_key" ON "club_members"("token_hash", "club_id");
CREATE UNIQUE INDEX "club_books_date_id_key" ON "club_books"("date_id");
CREATE INDEX "club_books_club_id_idx" ON "club_books"("club_id");
CREATE INDEX "club_books_book_id_idx" ON "club_books"("book_id");
CREATE INDEX "club_ratings_club_member_id_idx" ON "club_ratings"("club_member_id");
CREATE UNIQUE INDEX "date_members_date_id_club_member_id_key" ON "date_members"("date_id", "club_member_id");
CREATE INDEX "date_members_club_member_id_idx" ON "date_members"("club_member_id");

ALTER TABLE "clubs" ADD CONSTRAINT "clubs_host_id_fkey" FOREIGN KEY ("host_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "club_members" ADD CONSTRAINT "club_members_club_id_fkey" FOREIGN KEY ("club_id") REFERENCES "clubs"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "club_members" ADD CONSTRAINT "club_members_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "club_books" ADD CONSTRAINT "club_books_club_id_fkey" FOREIGN KEY ("club_id") REFERENCES "clubs"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "club_books" ADD CONSTRAINT "club_books_book_id_fkey" FOREIGN KEY ("book_id") REFERENCES "books"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "club_books" ADD CONSTRAINT "club_books_date_id_fkey" FOREIGN KEY ("date_id") REFERENCES "dates"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "club_ratings" ADD CONSTRAINT "club_ratings_club_book_id_fkey" FOREIGN KEY ("club_book_id") REFERENCES "club_books"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "club_ratings" ADD CONSTRAINT "club_ratings_club_member_id_fkey" FOREIGN KEY ("club_member_id") REFERENCES "club_members"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "dates" ADD CONSTRAINT "dates_club_id_fkey" FOREIGN KEY ("club_id") REFERENCES "clubs"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "date_members" ADD CONSTRAINT "date_members_club_member_id_fkey" FOREIGN KEY ("club_member_id") REFERENCES "club_members"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE dates ADD CONSTRAINT dates_custom_prompt_is_at_most_1000_characters CHECK (length(custom_prompt) <= 1000);
ALTER TABLE clubs
  ADD CONSTRAINT clubs_match_percent_is_1_to_100 CHECK (match_percent BETWEEN 1 AND 100),
  ADD CONSTRAINT clubs_expires_at_is_in_the_years_1_to_9999 CHECK (expires_at >= '0001-01-01Z' AND expires_at < '10000-01-01Z'),
  ADD CONSTRAINT clubs_created_at_is_in_the_years_1_to_9999 CHECK (created_at >= '0001-01-01Z' AND created_at < '10000-01-01Z');
ALTER TABLE club_members
  ADD CONSTRAINT club_members_are_readers_or_guests CHECK ((reader_id IS NULL) <> (token_hash IS NULL)),
  ADD CONSTRAINT club_members_sequence_is_0_to_2147000000 CHECK (sequence BETWEEN 0 AND 2147000000),
  ADD CONSTRAINT club_members_favorite_book_ids_is_a_flat_list_without_nulls CHECK (
    CASE WHEN array_ndims(favorite_book_ids) = 1
      THEN array_lower(favorite_book_ids, 1) = 1 AND array_position(favorite_book_ids, NULL) IS NULL
      ELSE favorite_book_ids IS NOT DISTINCT FROM '{}' END);
ALTER TABLE club_books
  ADD CONSTRAINT club_books_chosen_at_is_in_the_years_1_to_9999 CHECK (chosen_at >= '0001-01-01Z' AND chosen_at < '10000-01-01Z'),
  ADD CONSTRAINT club_books_meeting_at_is_in_the_years_2000_to_9998 CHECK (meeting_at >= '2000-01-01Z' AND meeting_at < '9999-01-01Z');
ALTER TABLE club_ratings ADD CONSTRAINT club_ratings_stars_are_1_to_5 CHECK (stars BETWEEN 1 AND 5);

-- A club's rules pass the same check as a date's.
DO $$
BEGIN
  EXECUTE 'ALTER TABLE clubs ADD CONSTRAINT clubs_rules_are_an_object_with_values_of_the_right_type ' || (
    SELECT pg_get_constraintdef(oid) FROM pg_constraint
    WHERE conrelid = 'dates'::regclass AND contype = 'c' AND starts_with(conname, 'dates_rules_'));
END $$;
