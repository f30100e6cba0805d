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

-- AddForeignKey
ALTER TABLE "learned_chunks" ADD CONSTRAINT "learned_chunks_file_id_fkey" FOREIGN KEY ("file_id") REFERENCES "learned_files"("id") ON DELETE CASCADE ON UPDATE CASCADE;
