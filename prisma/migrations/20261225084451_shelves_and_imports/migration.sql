-- CreateEnum
CREATE TYPE "import_state" AS ENUM ('staging', 'applying', 'applied', 'undoing', 'undone');

-- AlterTable
ALTER TABLE "imports" ADD COLUMN     "added" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "done_through" INTEGER NOT NULL DEFAULT -1,
ADD COLUMN     "format_name" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "previous_preferences" JSONB,
ADD COLUMN     "removed" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "restored" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "sequence" SERIAL NOT NULL,
ADD COLUMN     "size" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "state" "import_state" NOT NULL DEFAULT 'staging',
ADD COLUMN     "updated" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "shelf_entries" ADD COLUMN     "custom_shelves" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "identifiers" JSONB NOT NULL DEFAULT '{}',
ADD COLUMN     "is_collection" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "last_imported" JSONB NOT NULL DEFAULT '{}',
ADD COLUMN     "match_fixed" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "notes" TEXT,
ADD COLUMN     "review" TEXT;

-- CreateTable
CREATE TABLE "import_batches" (
    "import_id" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "changes" JSONB NOT NULL,

    CONSTRAINT "import_batches_pkey" PRIMARY KEY ("import_id","number")
);

-- AddForeignKey
ALTER TABLE "import_batches" ADD CONSTRAINT "import_batches_import_id_fkey" FOREIGN KEY ("import_id") REFERENCES "imports"("id") ON DELETE CASCADE ON UPDATE CASCADE;
