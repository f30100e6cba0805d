-- CreateEnum
CREATE TYPE "card_state" AS ENUM ('dealt', 'swiped', 'replaced');

-- CreateEnum
CREATE TYPE "swipe_action" AS ENUM ('left', 'right', 'up');

-- CreateEnum
CREATE TYPE "sync_state" AS ENUM ('waiting', 'running', 'idle');

-- CreateEnum
CREATE TYPE "request_status" AS ENUM ('pending', 'approved', 'available', 'declined');

-- CreateEnum
CREATE TYPE "delivery_state" AS ENUM ('waiting', 'sending', 'sent', 'failed', 'cancelled');

-- CreateEnum
CREATE TYPE "shelf_status" AS ENUM ('read', 'reading', 'want', 'dnf', 'passed');

-- CreateEnum
CREATE TYPE "import_state" AS ENUM ('staging', 'applying', 'applied', 'undoing', 'undone');

-- CreateTable
CREATE TABLE "settings" (
    "key" TEXT NOT NULL,
    "value" JSONB NOT NULL,

    CONSTRAINT "settings_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "books" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "title" TEXT NOT NULL,
    "author" TEXT NOT NULL,
    "year" INTEGER,
    "pages" INTEGER,
    "language" TEXT,
    "description" TEXT,
    "tags" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "series_name" TEXT,
    "series_position" DOUBLE PRECISION,
    "is_collection" BOOLEAN NOT NULL DEFAULT false,
    "rating" DOUBLE PRECISION,
    "popularity" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "read_alike_ids" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "aliases" JSONB NOT NULL DEFAULT '[]',
    "cover_url" TEXT,
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "source" TEXT NOT NULL DEFAULT 'manual',
    "revision" INTEGER NOT NULL DEFAULT 0,
    "edited_fields" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "load_id" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "books_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "book_identifiers" (
    "kind" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "book_id" TEXT NOT NULL,

    CONSTRAINT "book_identifiers_pkey" PRIMARY KEY ("kind","value")
);

-- CreateTable
CREATE TABLE "catalogue_state" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "epoch" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,

    CONSTRAINT "catalogue_state_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "book_records" (
    "source" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "book_id" TEXT NOT NULL,
    "facts" JSONB NOT NULL,
    "read_alike_ids" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "hash" TEXT NOT NULL,

    CONSTRAINT "book_records_pkey" PRIMARY KEY ("source","key")
);

-- CreateTable
CREATE TABLE "catalogue_sources" (
    "id" TEXT NOT NULL,
    "fingerprint" TEXT,
    "task" JSONB,
    "reported_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "catalogue_sources_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "catalogue_loads" (
    "slot" INTEGER NOT NULL DEFAULT 1,
    "id" TEXT NOT NULL,
    "holder" TEXT NOT NULL,
    "seen_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "catalogue_loads_pkey" PRIMARY KEY ("slot")
);

-- CreateTable
CREATE TABLE "openlibrary_lookups" (
    "key" TEXT NOT NULL,
    "work_key" TEXT,
    "due_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "openlibrary_lookups_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "openlibrary_turns" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "next_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "openlibrary_turns_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "connections" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "enabled" BOOLEAN NOT NULL DEFAULT true,
    "settings" JSONB NOT NULL DEFAULT '{}',
    "secrets" TEXT,
    "last_success_at" TIMESTAMPTZ(3),
    "last_error_at" TIMESTAMPTZ(3),
    "last_error" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "connections_pkey" PRIMARY KEY ("id")
);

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
CREATE TABLE "date_members" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "date_id" TEXT NOT NULL,
    "reader_id" TEXT,
    "token_hash" TEXT,
    "name" TEXT NOT NULL,
    "favorite_book_ids" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "hand" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "present_until" TIMESTAMPTZ(3),
    "sequence" SERIAL NOT NULL,

    CONSTRAINT "date_members_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "date_cards" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "date_id" TEXT NOT NULL,
    "book_id" TEXT NOT NULL,
    "position" INTEGER NOT NULL DEFAULT 0,
    "dealt" BOOLEAN NOT NULL DEFAULT false,
    "reason" TEXT,
    "rule_hits" JSONB NOT NULL DEFAULT '[]',
    "nominated_by_id" TEXT,
    "matched_at" TIMESTAMPTZ(3),
    "matched_among" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "is_winner" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "date_cards_pkey" PRIMARY KEY ("id")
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

-- CreateTable
CREATE TABLE "recommendations" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "reader_id" TEXT NOT NULL,
    "book_id" TEXT NOT NULL,
    "round" INTEGER,
    "position" INTEGER,
    "state" "card_state" NOT NULL DEFAULT 'dealt',
    "pinned" BOOLEAN NOT NULL DEFAULT true,
    "reason" TEXT,
    "because_of" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "rule_hits" JSONB NOT NULL DEFAULT '[]',
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "recommendations_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "swipes" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "reader_id" TEXT NOT NULL,
    "sequence" SERIAL NOT NULL,
    "recommendation_id" TEXT NOT NULL,
    "book_id" TEXT NOT NULL,
    "action" "swipe_action" NOT NULL,
    "marked_as_known" BOOLEAN NOT NULL DEFAULT false,
    "rating" DOUBLE PRECISION,
    "previous_entry" JSONB,
    "repeat_of" TEXT,
    "undone_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "swipes_pkey" PRIMARY KEY ("reader_id","id")
);

-- CreateTable
CREATE TABLE "preferences" (
    "reader_id" TEXT NOT NULL,
    "rules" JSONB NOT NULL DEFAULT '{}',
    "library_scope" TEXT NOT NULL DEFAULT 'full',
    "favorite_book_ids" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "custom_prompt" TEXT NOT NULL DEFAULT '',
    "onboarding_complete" BOOLEAN NOT NULL DEFAULT false,
    "deal_from" TEXT NOT NULL DEFAULT 'catalogue',
    "leanings" JSONB NOT NULL DEFAULT '{}',

    CONSTRAINT "preferences_pkey" PRIMARY KEY ("reader_id")
);

-- CreateTable
CREATE TABLE "holdings" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "book_id" TEXT NOT NULL,
    "connection_id" TEXT,
    "key" TEXT,
    "library" TEXT NOT NULL,
    "url" TEXT,
    "narrator" TEXT,
    "duration_minutes" INTEGER,

    CONSTRAINT "holdings_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "library_syncs" (
    "source" TEXT NOT NULL,
    "connection_id" TEXT,
    "state" "sync_state" NOT NULL DEFAULT 'waiting',
    "due_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "synced_at" TIMESTAMPTZ(3),
    "problem" TEXT,

    CONSTRAINT "library_syncs_pkey" PRIMARY KEY ("source")
);

-- CreateTable
CREATE TABLE "library_links" (
    "reader_id" TEXT NOT NULL,
    "connection_id" TEXT NOT NULL,
    "secret" TEXT NOT NULL,
    "username" TEXT NOT NULL,
    "shelved_keys" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "problem" TEXT,

    CONSTRAINT "library_links_pkey" PRIMARY KEY ("reader_id","connection_id")
);

-- CreateTable
CREATE TABLE "suggestions" (
    "reader_id" TEXT NOT NULL,
    "book_id" TEXT NOT NULL,
    "wish" TEXT NOT NULL,
    "rank" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "suggestions_pkey" PRIMARY KEY ("reader_id","book_id")
);

-- CreateTable
CREATE TABLE "wish_states" (
    "reader_id" TEXT NOT NULL,
    "opted_out" BOOLEAN NOT NULL DEFAULT false,
    "wish" TEXT,
    "asked_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "outcome" TEXT,

    CONSTRAINT "wish_states_pkey" PRIMARY KEY ("reader_id")
);

-- CreateTable
CREATE TABLE "readers" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "name" TEXT NOT NULL,
    "username" TEXT,
    "display_username" TEXT,
    "email" TEXT NOT NULL DEFAULT ((gen_random_uuid())::text || '@readers.invalid'::text),
    "email_verified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "is_admin" BOOLEAN NOT NULL DEFAULT false,
    "round" INTEGER NOT NULL DEFAULT 0,
    "history_stamp" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "dealt_stamp" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "readers_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "sessions" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "token" TEXT NOT NULL,
    "user_id" TEXT NOT NULL,
    "ip_address" TEXT,
    "user_agent" TEXT,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "sessions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "accounts" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "account_id" TEXT NOT NULL,
    "provider_id" TEXT NOT NULL,
    "user_id" TEXT NOT NULL,
    "password" TEXT,
    "access_token" TEXT,
    "refresh_token" TEXT,
    "id_token" TEXT,
    "scope" TEXT,
    "access_token_expires_at" TIMESTAMPTZ(3),
    "refresh_token_expires_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "accounts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "verifications" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "identifier" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "verifications_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "api_tokens" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "reader_id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "token_hash" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "api_tokens_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "invitations" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "token_hash" TEXT NOT NULL,
    "for_setup" BOOLEAN NOT NULL DEFAULT false,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "invitations_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "attempts" (
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "resets_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "attempts_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "learned_files" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "name" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "is_current" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "learned_files_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "learned_chunks" (
    "file_id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "learned_chunks_pkey" PRIMARY KEY ("file_id","position")
);

-- CreateTable
CREATE TABLE "requests" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "reader_id" TEXT NOT NULL,
    "book_id" TEXT NOT NULL,
    "swipe_id" TEXT,
    "status" "request_status" NOT NULL DEFAULT 'pending',
    "note" TEXT,
    "decided_at" TIMESTAMPTZ(3),
    "is_news" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "requests_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "spent_requests" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "reader_id" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "spent_requests_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "request_policies" (
    "reader_id" TEXT NOT NULL,
    "auto_approve" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "request_policies_pkey" PRIMARY KEY ("reader_id")
);

-- CreateTable
CREATE TABLE "deliveries" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "connection_id" TEXT NOT NULL,
    "book_id" TEXT NOT NULL,
    "reader_id" TEXT,
    "request_id" TEXT,
    "event" JSONB,
    "state" "delivery_state" NOT NULL DEFAULT 'waiting',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "turn" INTEGER NOT NULL DEFAULT 0,
    "is_unsure" BOOLEAN NOT NULL DEFAULT false,
    "detail" TEXT,
    "due_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "sequence" SERIAL NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "deliveries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "shelf_entries" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "reader_id" TEXT NOT NULL,
    "book_id" TEXT,
    "title" TEXT NOT NULL,
    "author" TEXT NOT NULL,
    "series_name" TEXT,
    "series_position" DOUBLE PRECISION,
    "status" "shelf_status" NOT NULL,
    "rating" DOUBLE PRECISION,
    "liked" BOOLEAN NOT NULL DEFAULT false,
    "date_read" DATE,
    "added_at" TIMESTAMPTZ(3),
    "review" TEXT,
    "notes" TEXT,
    "custom_shelves" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "is_collection" BOOLEAN NOT NULL DEFAULT false,
    "identifiers" JSONB NOT NULL DEFAULT '{}',
    "match_fixed" BOOLEAN NOT NULL DEFAULT false,
    "last_imported" JSONB NOT NULL DEFAULT '{}',

    CONSTRAINT "shelf_entries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "imports" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "reader_id" TEXT NOT NULL,
    "sequence" SERIAL NOT NULL,
    "state" "import_state" NOT NULL DEFAULT 'staging',
    "format_name" TEXT NOT NULL DEFAULT '',
    "size" INTEGER NOT NULL DEFAULT 0,
    "done_through" INTEGER NOT NULL DEFAULT -1,
    "added" INTEGER NOT NULL DEFAULT 0,
    "updated" INTEGER NOT NULL DEFAULT 0,
    "removed" INTEGER NOT NULL DEFAULT 0,
    "restored" INTEGER NOT NULL DEFAULT 0,
    "previous_preferences" JSONB,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "imports_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "import_batches" (
    "import_id" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "changes" JSONB NOT NULL,

    CONSTRAINT "import_batches_pkey" PRIMARY KEY ("import_id","number")
);

-- CreateIndex
CREATE INDEX "books_revision_idx" ON "books"("revision");

-- CreateIndex
CREATE INDEX "book_identifiers_book_id_idx" ON "book_identifiers"("book_id");

-- CreateIndex
CREATE INDEX "book_records_book_id_idx" ON "book_records"("book_id");

-- CreateIndex
CREATE UNIQUE INDEX "dates_code_key" ON "dates"("code");

-- CreateIndex
CREATE INDEX "dates_host_id_idx" ON "dates"("host_id");

-- CreateIndex
CREATE UNIQUE INDEX "dates_club_id_number_key" ON "dates"("club_id", "number");

-- CreateIndex
CREATE INDEX "date_members_reader_id_idx" ON "date_members"("reader_id");

-- CreateIndex
CREATE UNIQUE INDEX "date_members_date_id_reader_id_key" ON "date_members"("date_id", "reader_id");

-- CreateIndex
CREATE UNIQUE INDEX "date_members_token_hash_date_id_key" ON "date_members"("token_hash", "date_id");

-- CreateIndex
CREATE INDEX "date_cards_book_id_idx" ON "date_cards"("book_id");

-- CreateIndex
CREATE INDEX "date_cards_nominated_by_id_idx" ON "date_cards"("nominated_by_id");

-- CreateIndex
CREATE UNIQUE INDEX "date_cards_date_id_book_id_key" ON "date_cards"("date_id", "book_id");

-- CreateIndex
CREATE INDEX "date_votes_card_id_idx" ON "date_votes"("card_id");

-- CreateIndex
CREATE INDEX "recommendations_reader_id_round_state_idx" ON "recommendations"("reader_id", "round", "state");

-- CreateIndex
CREATE INDEX "recommendations_book_id_idx" ON "recommendations"("book_id");

-- CreateIndex
CREATE INDEX "swipes_reader_id_sequence_idx" ON "swipes"("reader_id", "sequence");

-- CreateIndex
CREATE INDEX "swipes_reader_id_action_created_at_idx" ON "swipes"("reader_id", "action", "created_at");

-- CreateIndex
CREATE INDEX "swipes_recommendation_id_idx" ON "swipes"("recommendation_id");

-- CreateIndex
CREATE INDEX "swipes_book_id_idx" ON "swipes"("book_id");

-- CreateIndex
CREATE INDEX "holdings_book_id_idx" ON "holdings"("book_id");

-- CreateIndex
CREATE UNIQUE INDEX "holdings_connection_id_key_key" ON "holdings"("connection_id", "key");

-- CreateIndex
CREATE UNIQUE INDEX "library_syncs_connection_id_key" ON "library_syncs"("connection_id");

-- CreateIndex
CREATE INDEX "library_links_connection_id_idx" ON "library_links"("connection_id");

-- CreateIndex
CREATE INDEX "suggestions_book_id_idx" ON "suggestions"("book_id");

-- CreateIndex
CREATE UNIQUE INDEX "readers_username_key" ON "readers"("username");

-- CreateIndex
CREATE UNIQUE INDEX "readers_email_key" ON "readers"("email");

-- CreateIndex
CREATE UNIQUE INDEX "sessions_token_key" ON "sessions"("token");

-- CreateIndex
CREATE INDEX "sessions_user_id_idx" ON "sessions"("user_id");

-- CreateIndex
CREATE INDEX "accounts_user_id_idx" ON "accounts"("user_id");

-- CreateIndex
CREATE INDEX "verifications_identifier_idx" ON "verifications"("identifier");

-- CreateIndex
CREATE UNIQUE INDEX "api_tokens_token_hash_key" ON "api_tokens"("token_hash");

-- CreateIndex
CREATE INDEX "api_tokens_reader_id_idx" ON "api_tokens"("reader_id");

-- CreateIndex
CREATE UNIQUE INDEX "invitations_token_hash_key" ON "invitations"("token_hash");

-- CreateIndex
CREATE INDEX "requests_book_id_idx" ON "requests"("book_id");

-- CreateIndex
CREATE INDEX "requests_status_idx" ON "requests"("status");

-- CreateIndex
CREATE UNIQUE INDEX "requests_reader_id_book_id_key" ON "requests"("reader_id", "book_id");

-- CreateIndex
CREATE INDEX "spent_requests_reader_id_idx" ON "spent_requests"("reader_id");

-- CreateIndex
CREATE INDEX "deliveries_connection_id_idx" ON "deliveries"("connection_id");

-- CreateIndex
CREATE INDEX "deliveries_book_id_idx" ON "deliveries"("book_id");

-- CreateIndex
CREATE INDEX "deliveries_reader_id_idx" ON "deliveries"("reader_id");

-- CreateIndex
CREATE INDEX "shelf_entries_book_id_idx" ON "shelf_entries"("book_id");

-- CreateIndex
CREATE UNIQUE INDEX "shelf_entries_reader_id_book_id_key" ON "shelf_entries"("reader_id", "book_id");

-- CreateIndex
CREATE INDEX "imports_reader_id_idx" ON "imports"("reader_id");

-- AddForeignKey
ALTER TABLE "book_identifiers" ADD CONSTRAINT "book_identifiers_book_id_fkey" FOREIGN KEY ("book_id") REFERENCES "books"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "book_records" ADD CONSTRAINT "book_records_book_id_fkey" FOREIGN KEY ("book_id") REFERENCES "books"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "dates" ADD CONSTRAINT "dates_host_id_fkey" FOREIGN KEY ("host_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "date_members" ADD CONSTRAINT "date_members_date_id_fkey" FOREIGN KEY ("date_id") REFERENCES "dates"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "date_members" ADD CONSTRAINT "date_members_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "date_cards" ADD CONSTRAINT "date_cards_date_id_fkey" FOREIGN KEY ("date_id") REFERENCES "dates"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "date_cards" ADD CONSTRAINT "date_cards_book_id_fkey" FOREIGN KEY ("book_id") REFERENCES "books"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "date_cards" ADD CONSTRAINT "date_cards_nominated_by_id_fkey" FOREIGN KEY ("nominated_by_id") REFERENCES "date_members"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "date_votes" ADD CONSTRAINT "date_votes_member_id_fkey" FOREIGN KEY ("member_id") REFERENCES "date_members"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "date_votes" ADD CONSTRAINT "date_votes_card_id_fkey" FOREIGN KEY ("card_id") REFERENCES "date_cards"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "recommendations" ADD CONSTRAINT "recommendations_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "recommendations" ADD CONSTRAINT "recommendations_book_id_fkey" FOREIGN KEY ("book_id") REFERENCES "books"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "swipes" ADD CONSTRAINT "swipes_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "swipes" ADD CONSTRAINT "swipes_recommendation_id_fkey" FOREIGN KEY ("recommendation_id") REFERENCES "recommendations"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "swipes" ADD CONSTRAINT "swipes_book_id_fkey" FOREIGN KEY ("book_id") REFERENCES "books"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "preferences" ADD CONSTRAINT "preferences_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "holdings" ADD CONSTRAINT "holdings_book_id_fkey" FOREIGN KEY ("book_id") REFERENCES "books"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "holdings" ADD CONSTRAINT "holdings_connection_id_fkey" FOREIGN KEY ("connection_id") REFERENCES "connections"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "library_syncs" ADD CONSTRAINT "library_syncs_connection_id_fkey" FOREIGN KEY ("connection_id") REFERENCES "connections"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "library_links" ADD CONSTRAINT "library_links_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "library_links" ADD CONSTRAINT "library_links_connection_id_fkey" FOREIGN KEY ("connection_id") REFERENCES "connections"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "suggestions" ADD CONSTRAINT "suggestions_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "suggestions" ADD CONSTRAINT "suggestions_book_id_fkey" FOREIGN KEY ("book_id") REFERENCES "books"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "wish_states" ADD CONSTRAINT "wish_states_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "api_tokens" ADD CONSTRAINT "api_tokens_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "learned_chunks" ADD CONSTRAINT "learned_chunks_file_id_fkey" FOREIGN KEY ("file_id") REFERENCES "learned_files"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "requests" ADD CONSTRAINT "requests_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "requests" ADD CONSTRAINT "requests_book_id_fkey" FOREIGN KEY ("book_id") REFERENCES "books"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "spent_requests" ADD CONSTRAINT "spent_requests_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "request_policies" ADD CONSTRAINT "request_policies_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_connection_id_fkey" FOREIGN KEY ("connection_id") REFERENCES "connections"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_book_id_fkey" FOREIGN KEY ("book_id") REFERENCES "books"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "shelf_entries" ADD CONSTRAINT "shelf_entries_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "shelf_entries" ADD CONSTRAINT "shelf_entries_book_id_fkey" FOREIGN KEY ("book_id") REFERENCES "books"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "imports" ADD CONSTRAINT "imports_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "import_batches" ADD CONSTRAINT "import_batches_import_id_fkey" FOREIGN KEY ("import_id") REFERENCES "imports"("id") ON DELETE CASCADE ON UPDATE CASCADE;
