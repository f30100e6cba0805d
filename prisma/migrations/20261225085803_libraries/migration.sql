-- CreateEnum
CREATE TYPE "sync_state" AS ENUM ('waiting', 'running', 'idle');

-- AlterTable
ALTER TABLE "holdings" ADD COLUMN     "connection_id" TEXT,
ADD COLUMN     "key" TEXT;

-- AlterTable
ALTER TABLE "library_links" DROP CONSTRAINT "library_links_pkey",
DROP COLUMN "id",
ADD COLUMN     "connection_id" TEXT NOT NULL,
ADD COLUMN     "problem" TEXT,
ADD COLUMN     "secret" TEXT NOT NULL,
ADD COLUMN     "shelved_keys" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "username" TEXT NOT NULL,
ADD CONSTRAINT "library_links_pkey" PRIMARY KEY ("reader_id", "connection_id");

-- AlterTable
ALTER TABLE "suggestions" ADD COLUMN     "rank" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "wish" TEXT NOT NULL;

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
CREATE TABLE "wish_states" (
    "reader_id" TEXT NOT NULL,
    "opted_out" BOOLEAN NOT NULL DEFAULT false,
    "wish" TEXT,
    "asked_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "outcome" TEXT,

    CONSTRAINT "wish_states_pkey" PRIMARY KEY ("reader_id")
);

-- CreateIndex
CREATE UNIQUE INDEX "library_syncs_connection_id_key" ON "library_syncs"("connection_id");

-- CreateIndex
CREATE UNIQUE INDEX "holdings_connection_id_key_key" ON "holdings"("connection_id", "key");

-- CreateIndex
CREATE INDEX "library_links_connection_id_idx" ON "library_links"("connection_id");

-- CreateIndex
CREATE INDEX "suggestions_book_id_idx" ON "suggestions"("book_id");

-- AddForeignKey
ALTER TABLE "holdings" ADD CONSTRAINT "holdings_connection_id_fkey" FOREIGN KEY ("connection_id") REFERENCES "connections"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "library_syncs" ADD CONSTRAINT "library_syncs_connection_id_fkey" FOREIGN KEY ("connection_id") REFERENCES "connections"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "library_links" ADD CONSTRAINT "library_links_connection_id_fkey" FOREIGN KEY ("connection_id") REFERENCES "connections"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "wish_states" ADD CONSTRAINT "wish_states_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;
