-- CreateEnum
CREATE TYPE "card_state" AS ENUM ('dealt', 'swiped', 'replaced');

-- CreateEnum
CREATE TYPE "swipe_action" AS ENUM ('left', 'right', 'up');

-- CreateEnum
CREATE TYPE "shelf_status" AS ENUM ('read', 'reading', 'want', 'dnf', 'passed');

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
    "cover_url" TEXT,
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "source" TEXT NOT NULL DEFAULT 'manual',
    "revision" INTEGER NOT NULL DEFAULT 0,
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
CREATE TABLE "date_members" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "reader_id" TEXT,

    CONSTRAINT "date_members_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "date_cards" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "book_id" TEXT NOT NULL,

    CONSTRAINT "date_cards_pkey" PRIMARY KEY ("id")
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
    "library" TEXT NOT NULL,
    "url" TEXT,
    "narrator" TEXT,
    "duration_minutes" INTEGER,

    CONSTRAINT "holdings_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "library_links" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "reader_id" TEXT NOT NULL,

    CONSTRAINT "library_links_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "suggestions" (
    "reader_id" TEXT NOT NULL,
    "book_id" TEXT NOT NULL,

    CONSTRAINT "suggestions_pkey" PRIMARY KEY ("reader_id","book_id")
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
CREATE TABLE "requests" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "reader_id" TEXT NOT NULL,
    "book_id" TEXT NOT NULL,
    "swipe_id" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "requests_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "request_policies" (
    "reader_id" TEXT NOT NULL,
    "auto_approve" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "request_policies_pkey" PRIMARY KEY ("reader_id")
);

-- CreateTable
CREATE TABLE "notices" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "reader_id" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "notices_pkey" PRIMARY KEY ("id")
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

    CONSTRAINT "shelf_entries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "imports" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "reader_id" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "imports_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "books_revision_idx" ON "books"("revision");

-- CreateIndex
CREATE INDEX "book_identifiers_book_id_idx" ON "book_identifiers"("book_id");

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
CREATE UNIQUE INDEX "requests_reader_id_book_id_key" ON "requests"("reader_id", "book_id");

-- CreateIndex
CREATE INDEX "notices_reader_id_idx" ON "notices"("reader_id");

-- CreateIndex
CREATE INDEX "shelf_entries_book_id_idx" ON "shelf_entries"("book_id");

-- CreateIndex
CREATE UNIQUE INDEX "shelf_entries_reader_id_book_id_key" ON "shelf_entries"("reader_id", "book_id");

-- CreateIndex
CREATE INDEX "imports_reader_id_idx" ON "imports"("reader_id");

-- AddForeignKey
ALTER TABLE "book_identifiers" ADD CONSTRAINT "book_identifiers_book_id_fkey" FOREIGN KEY ("book_id") REFERENCES "books"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "date_members" ADD CONSTRAINT "date_members_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "date_cards" ADD CONSTRAINT "date_cards_book_id_fkey" FOREIGN KEY ("book_id") REFERENCES "books"("id") ON DELETE CASCADE ON UPDATE CASCADE;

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
ALTER TABLE "library_links" ADD CONSTRAINT "library_links_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "suggestions" ADD CONSTRAINT "suggestions_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "suggestions" ADD CONSTRAINT "suggestions_book_id_fkey" FOREIGN KEY ("book_id") REFERENCES "books"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "api_tokens" ADD CONSTRAINT "api_tokens_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "requests" ADD CONSTRAINT "requests_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "requests" ADD CONSTRAINT "requests_book_id_fkey" FOREIGN KEY ("book_id") REFERENCES "books"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "request_policies" ADD CONSTRAINT "request_policies_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "notices" ADD CONSTRAINT "notices_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "shelf_entries" ADD CONSTRAINT "shelf_entries_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "shelf_entries" ADD CONSTRAINT "shelf_entries_book_id_fkey" FOREIGN KEY ("book_id") REFERENCES "books"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "imports" ADD CONSTRAINT "imports_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;
