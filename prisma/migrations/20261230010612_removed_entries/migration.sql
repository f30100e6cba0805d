-- CreateTable
CREATE TABLE "removed_entries" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "reader_id" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "author" TEXT NOT NULL,
    "series_name" TEXT,
    "series_position" DOUBLE PRECISION,
    "status" "shelf_status" NOT NULL,
    "import_id" TEXT,

    CONSTRAINT "removed_entries_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "removed_entries_reader_id_idx" ON "removed_entries"("reader_id");

-- AddForeignKey
ALTER TABLE "removed_entries" ADD CONSTRAINT "removed_entries_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE removed_entries ADD CONSTRAINT removed_entries_series_position_is_a_finite_number CHECK (abs(series_position) < 'Infinity');
