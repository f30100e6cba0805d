-- AlterTable
ALTER TABLE "shelf_entries" ADD COLUMN     "date_started" DATE;

-- AlterTable
ALTER TABLE "library_links" ADD COLUMN     "started_keys" TEXT[] DEFAULT ARRAY[]::TEXT[];

ALTER TABLE shelf_entries ADD CONSTRAINT shelf_entries_date_started_is_in_the_years_1_to_9999
  CHECK (date_started >= '0001-01-01Z' AND date_started < '10000-01-01Z');
ALTER TABLE library_links ADD CONSTRAINT library_links_started_keys_is_a_flat_list_without_nulls CHECK (
  CASE WHEN array_ndims(started_keys) = 1 THEN array_lower(started_keys, 1) = 1 AND array_position(started_keys, NULL) IS NULL
    ELSE started_keys IS NOT DISTINCT FROM '{}' END);
