-- AlterTable
ALTER TABLE "openlibrary_lookups" ADD COLUMN     "author_key" TEXT,
ADD COLUMN     "step" INTEGER NOT NULL DEFAULT 3;
