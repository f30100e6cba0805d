-- AlterTable
ALTER TABLE "books" ADD COLUMN     "author_country" TEXT,
ADD COLUMN     "co_authors" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "contains" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "content_notes" JSONB,
ADD COLUMN     "heat" TEXT,
ADD COLUMN     "min_age" INTEGER,
ADD COLUMN     "other_titles" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "periods" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "places" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "prizes" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "real_names" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "subjects" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "readers" ADD COLUMN     "fixed_age" INTEGER;

DO $$
DECLARE col text;
BEGIN
  FOREACH col IN ARRAY '{co_authors,real_names,other_titles,contains,places,periods,subjects,prizes}'::text[] LOOP
    EXECUTE format($q$ALTER TABLE books
      ADD CONSTRAINT %2$I CHECK (
        CASE WHEN array_ndims(%1$I) = 1 THEN array_lower(%1$I, 1) = 1 AND array_position(%1$I, NULL) IS NULL
        ELSE %1$I IS NOT DISTINCT FROM '{}' END),
      ADD CONSTRAINT %3$I CHECK (cardinality(%1$I) <= 50)$q$,
      col, 'books_' || col || '_is_a_flat_list_without_nulls', 'books_' || col || '_are_at_most_50');
  END LOOP;
END $$;

-- A mistyped note would let a book past a reader's rule, so the names are checked too.
ALTER TABLE books
  ADD CONSTRAINT books_min_age_is_1_to_18 CHECK (min_age BETWEEN 1 AND 18),
  ADD CONSTRAINT "books_heat_is_none_closed-door_open-door_or_explicit"
    CHECK (heat IN ('', 'none', 'closed-door', 'open-door', 'explicit')),
  ADD CONSTRAINT books_content_notes_are_a_list_of_known_notes CHECK (
    content_notes = 'null' OR (jsonb_typeof(content_notes) = 'array' AND content_notes <@ '[
      "sexual-violence", "child-abuse", "domestic-abuse", "violence", "gore", "torture", "scary", "death", "child-death",
      "pregnancy-loss", "animal-death", "serious-illness", "suicide", "self-harm", "eating-disorder", "addiction",
      "racism", "homophobia"]'));

-- A record's facts become a book's columns, so they must pass the same checks. No stored record has these keys yet.
DO $$
DECLARE faults text := (
  SELECT string_agg(format('$.%1$s.type() != "array" || $.%1$s[*].type() != "string" || $.%1$s.size() > 50', key), ' || ')
  FROM unnest('{coAuthors,realNames,otherTitles,contains,places,periods,subjects,prizes,contentNotes}'::text[]) key
) || ' || $.authorCountry.type() != "string" || $.heat.type() != "string" || $.minAge.type() != "number"
  || exists($.minAge ? (@ < 1 || @ > 18 || @.floor() != @))
  || exists($.heat ? (!(@ like_regex "^(none|closed-door|open-door|explicit)$")))
  || exists($.contentNotes[*] ? (!(@ like_regex "^(sexual-violence|child-abuse|domestic-abuse|violence|gore|torture|scary|death|child-death|pregnancy-loss|animal-death|serious-illness|suicide|self-harm|eating-disorder|addiction|racism|homophobia)$")))';
BEGIN
  EXECUTE format('ALTER TABLE book_records ADD CONSTRAINT book_records_facts_have_sound_lists_age_and_heat
    CHECK ((facts @@ %L) IS FALSE) NOT VALID', faults);
END $$;

DROP TRIGGER note_book_edits_on_update ON books;
CREATE TRIGGER note_book_edits_on_update
  BEFORE UPDATE OF title, author, year, pages, language, description, tags, series_name, series_position,
    is_collection, rating, popularity, read_alike_ids, cover_url, hidden, co_authors, real_names, author_country,
    other_titles, contains, places, periods, subjects, prizes, min_age, heat, content_notes ON books
  FOR EACH ROW WHEN (NEW.load_id IS NOT DISTINCT FROM OLD.load_id) EXECUTE FUNCTION note_book_edits();

-- Cards may now carry the messages of two more rules.
DO $$
DECLARE tbl text;
BEGIN
  FOREACH tbl IN ARRAY '{recommendations,date_cards}'::text[] LOOP
    EXECUTE format('ALTER TABLE %1$I DROP CONSTRAINT %2$I, ADD CONSTRAINT %2$I CHECK (rule_hits IS NULL OR (rule_hits @@ %3$L) IS FALSE)',
      tbl, tbl || '_rule_hits_are_a_list_of_rule_messages',
      '$.type() != "array" || $[*].type() != "object" || exists($[*] ? (!(@.message.type() == "string" && @.warning.type() == "boolean"
        && @.moment.type() == "string" && @.moment like_regex "^(top|toast|right|left)$" && @.rule.type() == "string"
        && @.rule like_regex "^(finish_series|standalones|max_pages|only_tags|exclude_tags|years|languages|max_age|avoid_content|new_authors|hidden_gems|wildcard|in_library|three_strikes|request_quota)$")))');
  END LOOP;
END $$;

ALTER TABLE readers ADD CONSTRAINT readers_fixed_age_is_1_to_120 CHECK (fixed_age BETWEEN 1 AND 120);

-- A fixed age is part of what a deck is dealt for, so changing it renews the history stamp, whoever does it.
CREATE FUNCTION renew_own_history_stamp() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.history_stamp := gen_random_uuid()::text;
  RETURN NEW;
END $$;
CREATE TRIGGER renew_history_stamp_on_fixed_age BEFORE UPDATE OF fixed_age ON readers
  FOR EACH ROW WHEN (NEW.fixed_age IS DISTINCT FROM OLD.fixed_age) EXECUTE FUNCTION renew_own_history_stamp();

-- Cards that were dealt before tags implied their parents, and before a wish's limits were absolute, are dealt again.
UPDATE readers SET history_stamp = gen_random_uuid()::text;
