-- AlterTable
ALTER TABLE "books" ADD COLUMN     "former_ids" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateIndex
CREATE INDEX "books_former_ids_idx" ON "books" USING GIN ("former_ids");

ALTER TABLE books ADD CONSTRAINT books_former_ids_is_a_flat_list_without_nulls
  CHECK (CASE WHEN array_ndims(former_ids) = 1 THEN array_lower(former_ids, 1) = 1 AND array_position(former_ids, NULL) IS NULL
    ELSE former_ids IS NOT DISTINCT FROM '{}' END);
