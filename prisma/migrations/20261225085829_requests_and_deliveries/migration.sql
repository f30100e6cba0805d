-- CreateEnum
CREATE TYPE "request_status" AS ENUM ('pending', 'approved', 'available', 'declined');

-- CreateEnum
CREATE TYPE "delivery_state" AS ENUM ('waiting', 'sending', 'sent', 'failed', 'cancelled');

-- DropForeignKey
ALTER TABLE "notices" DROP CONSTRAINT "notices_reader_id_fkey";

-- AlterTable
ALTER TABLE "requests" ADD COLUMN     "decided_at" TIMESTAMPTZ(3),
ADD COLUMN     "is_news" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "note" TEXT,
ADD COLUMN     "status" "request_status" NOT NULL DEFAULT 'pending';

-- DropTable
DROP TABLE "notices";

-- CreateTable
CREATE TABLE "spent_requests" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "reader_id" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "spent_requests_pkey" PRIMARY KEY ("id")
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

-- CreateIndex
CREATE INDEX "spent_requests_reader_id_idx" ON "spent_requests"("reader_id");

-- CreateIndex
CREATE INDEX "deliveries_connection_id_idx" ON "deliveries"("connection_id");

-- CreateIndex
CREATE INDEX "deliveries_book_id_idx" ON "deliveries"("book_id");

-- CreateIndex
CREATE INDEX "deliveries_reader_id_idx" ON "deliveries"("reader_id");

-- CreateIndex
CREATE INDEX "requests_status_idx" ON "requests"("status");

-- AddForeignKey
ALTER TABLE "spent_requests" ADD CONSTRAINT "spent_requests_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_connection_id_fkey" FOREIGN KEY ("connection_id") REFERENCES "connections"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_book_id_fkey" FOREIGN KEY ("book_id") REFERENCES "books"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;
