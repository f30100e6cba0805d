-- CreateTable
CREATE TABLE "repairs" (
    "id" TEXT NOT NULL DEFAULT (gen_random_uuid())::text,
    "table_name" TEXT NOT NULL,
    "row_key" TEXT NOT NULL,
    "label" TEXT,
    "column_name" TEXT NOT NULL,
    "cause" TEXT NOT NULL,
    "old_value" TEXT,
    "new_value" TEXT,
    "reader_id" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "repairs_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "repairs_reader_id_idx" ON "repairs"("reader_id");

-- AddForeignKey
ALTER TABLE "repairs" ADD CONSTRAINT "repairs_reader_id_fkey" FOREIGN KEY ("reader_id") REFERENCES "readers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Checks that refuse what BookDate cannot read, each added once the rows that fail it are repaired. Prisma Studio shows
-- only a check's name, so the name says what is wanted. The routines here are dropped at the end.

-- Notes in `repairs` each value that fails `test`, sets it to `repair`, and adds the check. No `repair` removes the row.
CREATE PROCEDURE require(tbl text, col text, wanted text, test text, repair text) LANGUAGE plpgsql AS $$
DECLARE
  check_name text := concat_ws('_', tbl, col, wanted);
  row_key text := (
    SELECT string_agg(format('%L || %I', attname || ' = ', attname), $q$ || ', ' || $q$ ORDER BY attnum)
    FROM pg_index JOIN pg_attribute ON attrelid = indrelid AND attnum = ANY(indkey)
    WHERE indrelid = tbl::regclass AND indisprimary);
  reader text := CASE tbl
    WHEN 'readers' THEN 'id'
    WHEN 'dates' THEN 'host_id'
    WHEN 'import_batches' THEN '(SELECT reader_id FROM imports WHERE id = import_id)'
    WHEN 'date_cards' THEN '(SELECT host_id FROM dates WHERE id = date_id)'
    WHEN 'date_members' THEN 'coalesce(reader_id, (SELECT host_id FROM dates WHERE id = date_id))'
    WHEN 'date_votes' THEN
      '(SELECT coalesce(reader_id, host_id) FROM date_members seat JOIN dates ON dates.id = date_id WHERE seat.id = member_id)'
    ELSE $q$coalesce(to_jsonb(odd) ->> 'reader_id', to_jsonb(odd) ->> 'user_id')$q$ END;
  failing text := format('(%s) IS FALSE', test);
  noted int;
BEGIN
  EXECUTE format($q$
    INSERT INTO repairs (table_name, row_key, label, column_name, cause, old_value, new_value, reader_id)
    SELECT $1, %s, left(coalesce(to_jsonb(odd) ->> 'title', to_jsonb(odd) ->> 'name'), 200), $2, $3, %I::text, (%s)::text, %s
    FROM %I odd WHERE %s$q$, row_key, col, coalesce(repair, $q$'The row was removed.'$q$), reader, tbl, failing)
  USING tbl, col, check_name;
  GET DIAGNOSTICS noted = ROW_COUNT;
  IF noted > 0 AND repair IS NULL THEN
    EXECUTE format('DELETE FROM %I WHERE %s', tbl, failing);
  ELSIF noted > 0 THEN
    EXECUTE format('UPDATE %I SET %I = %s WHERE %s', tbl, col, repair, failing);
  END IF;
  EXECUTE format('ALTER TABLE %I ADD CONSTRAINT %I CHECK (%s)', tbl, check_name, test);
END $$;

-- Adds to `kept`, at `path`, as much of `part` as brings in no fault: all of it, it as a list of one, or some of its parts.
CREATE FUNCTION with_sound_parts(kept jsonb, path text[], part jsonb, faults jsonpath) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
  emptied jsonb := CASE jsonb_typeof(part) WHEN 'object' THEN '{}' WHEN 'array' THEN '[]' END;
  candidate jsonb;
  tried jsonb;
  member record;
BEGIN
  FOREACH candidate IN ARRAY array_remove(ARRAY[part, jsonb_build_array(part), coalesce(kept #> path, emptied)], NULL) LOOP
    tried := CASE WHEN path = '{}' THEN candidate ELSE jsonb_set(kept, path, candidate) END;
    CONTINUE WHEN (tried @@ faults) IS NOT FALSE;
    IF candidate IN (part, jsonb_build_array(part)) OR jsonb_typeof(candidate) <> jsonb_typeof(part) THEN
      RETURN tried;
    ELSIF emptied = '{}' THEN
      FOR member IN SELECT * FROM jsonb_each(part) LOOP
        tried := with_sound_parts(tried, path || member.key, member.value, faults);
      END LOOP;
    ELSIF emptied = '[]' THEN
      FOR member IN SELECT * FROM jsonb_array_elements(part) LOOP
        tried := with_sound_parts(tried, path || jsonb_array_length(tried #> path)::text, member.value, faults);
      END LOOP;
    END IF;
    RETURN tried;
  END LOOP;
  RETURN kept;
END $$;

-- `faults` is a JSON path that is false of a sound value. A repair adds the sound parts to `start`, which is SQL.
CREATE PROCEDURE require_json(tbl text, col text, wanted text, start text, faults text) LANGUAGE plpgsql AS $$
BEGIN
  CALL require(tbl, col, wanted, format('%1$I IS NULL OR (%1$I @@ %2$L) IS FALSE', col, faults),
    format($q$with_sound_parts(%s, '{}', %I, %L)$q$, start, col, faults));
END $$;

-- Pieces of `faults`, for members that may be missing. A comparison with a missing member is false.
CREATE FUNCTION not_a(kind text, VARIADIC paths text[]) RETURNS text LANGUAGE sql AS $$
  SELECT string_agg(format('%s.type() != "%s"', path, kind), ' || ') FROM unnest(paths) path
$$;
CREATE FUNCTION not_a_list_of(kind text, VARIADIC paths text[]) RETURNS text LANGUAGE sql AS $$
  SELECT string_agg(not_a('array', path) || ' || ' || not_a(kind, path || '[*]'), ' || ') FROM unnest(paths) path
$$;
CREATE FUNCTION any_of(VARIADIC faults text[]) RETURNS text LANGUAGE sql AS $$
  SELECT '(' || array_to_string(faults, ' || ') || ')'
$$;

-- A repair is nobody's edit, so the next load of the book's source may still improve on it.
ALTER TABLE books DISABLE TRIGGER note_book_edits_on_update;

-- Every read of the catalogue needs this row, and every write to a book raises its revision.
INSERT INTO catalogue_state (revision) SELECT greatest(max(revision), 0) FROM books ON CONFLICT DO NOTHING;
CREATE FUNCTION keep_catalogue_state() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE check_violation USING MESSAGE = 'catalogue_state_keeps_its_one_row', CONSTRAINT = 'catalogue_state_keeps_its_one_row';
END $$;
CREATE TRIGGER keep_catalogue_state BEFORE DELETE ON catalogue_state FOR EACH ROW EXECUTE FUNCTION keep_catalogue_state();

-- These are named after people, and last for minutes.
DELETE FROM attempts WHERE count NOT BETWEEN 0 AND 2147000000 OR resets_at NOT BETWEEN '0001-01-01Z' AND '9999-12-31Z';

DO $$
DECLARE
  tbl text;
  col text;
  kind text;
BEGIN
  -- Counters, which must have room to rise. A repaired one starts again above any that has been used.
  FOR tbl, col IN VALUES
    ('catalogue_state', 'revision'), ('readers', 'round'), ('dates', 'revision'), ('dates', 'number'),
    ('deliveries', 'attempts'), ('deliveries', 'turn'), ('deliveries', 'sequence'), ('imports', 'removed'),
    ('imports', 'restored'), ('imports', 'sequence'), ('swipes', 'sequence'), ('date_votes', 'sequence'),
    ('date_members', 'sequence')
  LOOP
    CALL require(tbl, col, 'is_0_to_2147000000', format('%I BETWEEN 0 AND 2147000000', col),
      format('100000000 + abs(%I %% 1000000)', col));
  END LOOP;
  CALL require('attempts', 'count', 'is_0_to_2147000000', 'count BETWEEN 0 AND 2147000000', '0');

  -- The ids that a browser sends back, which the API takes up to this length. Foreign keys follow a new one.
  FOREACH tbl IN ARRAY '{books,recommendations,date_cards}'::text[] LOOP
    CALL require(tbl, 'id', 'is_1_to_200_characters', 'length(id) BETWEEN 1 AND 200', 'md5(id)');
  END LOOP;

  -- Every list and every time. The tables are named, since another program's may share the schema.
  FOR tbl, col, kind IN
    SELECT attrelid::regclass::text, attname::text, atttypid::regtype::text FROM pg_attribute
    WHERE attrelid = ANY('{
      accounts, api_tokens, attempts, book_records, books, catalogue_loads, catalogue_sources, connections, date_cards,
      date_members, date_votes, dates, deliveries, imports, invitations, learned_files, library_links, library_syncs,
      openlibrary_lookups, openlibrary_turns, preferences, readers, recommendations, repairs, requests, sessions,
      shelf_entries, spent_requests, swipes, verifications, wish_states}'::regclass[])
      AND atttypid = ANY('{text[],timestamptz,date}'::regtype[])
    ORDER BY 1, 2
  LOOP
    IF kind = 'text[]' THEN
      CALL require(tbl, col, 'is_a_flat_list_without_nulls',
        format($q$CASE WHEN array_ndims(%1$I) = 1 THEN array_lower(%1$I, 1) = 1 AND array_position(%1$I, NULL) IS NULL
          ELSE %1$I IS NOT DISTINCT FROM '{}' END$q$, col),
        format('ARRAY(SELECT item FROM unnest(%I) item WHERE item IS NOT NULL)', col));
    ELSE
      CALL require(tbl, col, 'is_in_the_years_1_to_9999',
        format($q$%1$I >= '0001-01-01Z' AND %1$I < '10000-01-01Z'$q$, col),
        CASE
          WHEN col IN ('date_read', 'added_at') THEN 'NULL'
          WHEN col = 'deadline' THEN 'CASE WHEN deadline < now() THEN now() END'
          WHEN col = 'expires_at' THEN $q$greatest(least(expires_at, '9999-01-01Z'), now())$q$
          ELSE 'now()' END);
    END IF;
  END LOOP;

  -- NaN is greater than every number, Infinity included.
  FOREACH tbl IN ARRAY '{books,shelf_entries}'::text[] LOOP
    CALL require(tbl, 'series_position', 'is_a_finite_number', $q$abs(series_position) < 'Infinity'$q$, 'NULL');
  END LOOP;
  FOREACH tbl IN ARRAY '{swipes,date_votes}'::text[] LOOP
    CALL require(tbl, 'rating', 'is_0_to_5', 'rating BETWEEN 0 AND 5', 'NULL');
  END LOOP;

  -- Every reader's search and deck work on these.
  FOREACH col IN ARRAY '{title,author,series_name}'::text[] LOOP
    CALL require('books', col, 'is_at_most_2000_characters', format('length(%I) <= 2000', col), format('left(btrim(%I), 2000)', col));
  END LOOP;
END $$;

CALL require('book_identifiers', 'kind', 'is_goodreads_isbn13_asin_or_openlibrary',
  $$kind IN ('goodreads', 'isbn13', 'asin', 'openlibrary')$$, NULL);
CALL require('preferences', 'custom_prompt', 'is_at_most_1000_characters', 'length(custom_prompt) <= 1000', 'left(custom_prompt, 1000)');
CALL require('preferences', 'favorite_book_ids', 'are_at_most_25', 'cardinality(favorite_book_ids) <= 25', 'favorite_book_ids[1:25]');

-- The two settings that are read without a schema. A fraction of a request is rounded, as the quota has always been.
CALL require('settings', 'value', 'of_request_quota_is_null_or_0_to_1000',
  $$key <> 'request-quota' OR (value @@ '$.type() == "null" || ($.type() == "number" && $ >= 0 && $ <= 1000 && $.floor() == $)') IS TRUE$$,
  $$CASE WHEN value #>> '{}' ~ '^-?\d+(\.\d+)?$' THEN to_jsonb(least(greatest(round((value #>> '{}')::numeric), 0), 1000)) ELSE 'null' END$$);
CALL require('settings', 'value', 'of_session_secret_is_text', $$key <> 'session-secret' OR value @@ '$.type() == "string" && $ != ""'$$, NULL);

-- JSON. In these pieces `%1$s` is the path of the part that is tested.
DO $$
DECLARE
  tbl text;
  not_names text := any_of(not_a_list_of('object', '%1$s'),
    'exists(%1$s[*] ? (!(@.title.type() == "string" && @.author.type() == "string")))');
  not_identifiers text := any_of(not_a('object', '%1$s'), not_a_list_of('string', '%1$s.*'),
    'exists(%1$s.keyvalue() ? (!(@.key like_regex "^(goodreads|isbn13|asin|openlibrary)$")))');
  not_a_status text := any_of(not_a('string', '%1$s'), 'exists(%1$s ? (!(@ like_regex "^(read|reading|want|dnf|passed)$")))');
  not_a_rating text := any_of('!(%1$s.type() == "null") && ' || any_of(not_a('number', '%1$s'), '%1$s < 0 || %1$s > 5'));
  not_an_opinion text := any_of(not_a('object', '%1$s'), '!exists(%1$s.status)', format(not_a_status, '%1$s.status'),
    '!exists(%1$s.rating)', format(not_a_rating, '%1$s.rating'), '!(%1$s.liked.type() == "boolean")');
  no_entry text := any_of(not_a('object', '$'), '!exists($.entry)', '$.entry.type() != "null" && ' || format(not_an_opinion, '$.entry'));
  not_a_request text := '$.request.type() != "null" && ($.request.type() != "object" || !exists($.request ? (
    @.id.type() == "string" && @.byLibrary.type() == "boolean"
    && @.swipeId.type() like_regex "string|null" && @.note.type() like_regex "string|null"
    && @.status.type() == "string" && @.status like_regex "^(pending|approved|available|declined)$"
    && @.createdAt.type() == "string" && @.createdAt like_regex "^[0-9]{4}-"
    && (@.decidedAt.type() == "null" || (@.decidedAt.type() == "string" && @.decidedAt like_regex "^[0-9]{4}-")))))';
  -- For a column that may be empty. Prisma reads JSON's null as it does SQL's.
  unless_null text := '$.type() != "null" && ';
BEGIN
  CALL require_json('books', 'aliases', 'are_a_list_of_titles_with_authors', $q$'[]'$q$, format(not_names, '$'));

  CALL require_json('book_records', 'facts', 'have_a_title_an_author_and_sound_fields',
    $q$(SELECT jsonb_build_object('title', title, 'author', author) FROM books WHERE id = book_id)$q$,
    any_of(not_a('object', '$', '$.series'),
      not_a('string', '$.title', '$.author', '$.language', '$.description', '$.coverUrl'),
      '!($.title like_regex "[^ ]") || !($.author like_regex "[^ ]")',
      not_a('number', '$.year', '$.pages', '$.rating', '$.popularity'), not_a('boolean', '$.isCollection'),
      'exists($.year ? (@.abs() > 1000000 || @.floor() != @)) || exists($.pages ? (@ < 1 || @ > 1000000 || @.floor() != @))',
      '$.rating < 0 || $.rating > 5 || $.popularity < 0 || $.popularity > 1',
      not_a_list_of('string', '$.tags', '$.givesWay'),
      'exists($.series ? (!(@.name.type() == "string")))',
      'exists($.series.position ? (@.type() != "null" && (@.type() != "number" || @.abs() > 1000000)))',
      '$.series.position.type() == "array"', format(not_names, '$.aliases'), format(not_identifiers, '$.identifiers')));

  -- Only the types. The values that a rule takes change between releases, so the app judges those as it reads.
  FOREACH tbl IN ARRAY '{preferences,dates}'::text[] LOOP
    CALL require_json(tbl, 'rules', 'are_an_object_with_values_of_the_right_type', $q$'{}'$q$,
      any_of(not_a('object', '$', '$.years'), not_a('number', '$.max_pages', '$.request_quota', '$.years.*'),
        not_a('boolean', '$.finish_series', '$.standalones', '$.new_authors', '$.hidden_gems', '$.wildcard', '$.in_library', '$.three_strikes'),
        not_a_list_of('string', '$.only_tags', '$.exclude_tags', '$.languages')));
  END LOOP;
  CALL require_json('preferences', 'leanings', 'are_an_object_of_more_or_less', $q$'{}'$q$,
    any_of(not_a('object', '$'), not_a('string', '$.*'), 'exists($.* ? (@ != "more" && @ != "less"))'));
  CALL require('preferences', 'leanings', 'are_at_most_200', $q$jsonb_array_length(jsonb_path_query_array(leanings, '$.*')) <= 200$q$,
    '(SELECT jsonb_object_agg(key, value) FROM (SELECT * FROM jsonb_each(leanings) LIMIT 200) kept)');

  FOREACH tbl IN ARRAY '{recommendations,date_cards}'::text[] LOOP
    CALL require_json(tbl, 'rule_hits', 'are_a_list_of_rule_messages', $q$'[]'$q$,
      any_of(not_a_list_of('object', '$'), 'exists($[*] ? (!(@.message.type() == "string" && @.warning.type() == "boolean"
        && @.moment.type() == "string" && @.moment like_regex "^(top|toast|right|left)$" && @.rule.type() == "string"
        && @.rule like_regex "^(finish_series|standalones|max_pages|only_tags|exclude_tags|years|languages|new_authors|hidden_gems|wildcard|in_library|three_strikes|request_quota)$")))'));
  END LOOP;

  CALL require_json('shelf_entries', 'identifiers', 'are_lists_of_text_by_known_kind', $q$'{}'$q$, format(not_identifiers, '$'));
  CALL require_json('shelf_entries', 'last_imported', 'is_an_object_of_entries_by_format', $q$'{}'$q$,
    any_of(not_a('object', '$', '$.*'), format(not_a_status, '$.*.status'), not_a('number', '$.*.year'),
      not_a_list_of('string', '$.*.coAuthors', '$.*.contributors')));

  FOREACH tbl IN ARRAY '{swipes,date_votes}'::text[] LOOP
    CALL require_json(tbl, 'previous_entry', 'has_a_status_a_rating_and_liked',
      $q$CASE WHEN previous_entry ->> 'status' IN ('read', 'reading', 'want', 'dnf', 'passed')
        THEN jsonb_build_object('status', previous_entry -> 'status', 'rating', NULL, 'liked', false) END$q$,
      unless_null || format(not_an_opinion, '$'));
    CALL require_json(tbl, 'effect', 'has_an_entry_and_perhaps_a_request',
      format($q$CASE WHEN (effect @@ %L) IS FALSE THEN jsonb_build_object('entry', effect -> 'entry') END$q$, no_entry),
      unless_null || any_of(no_entry, not_a_request));
  END LOOP;

  CALL require_json('imports', 'previous_preferences', 'are_an_object', 'NULL', unless_null || not_a('object', '$'));
  CALL require_json('import_batches', 'changes', 'are_entries_or_swipes_and_requests',
    $q$CASE WHEN jsonb_typeof(changes) = 'object' THEN '{"swipes": [], "requests": []}' ELSE '[]' END::jsonb$q$,
    format('($.type() == "array" && %s) || ($.type() != "array" && %s)',
      any_of(not_a('object', '$[*]'), 'exists($[*] ? (!(@.after.type() == "object" && @.after.id.type() == "string")))'),
      any_of('!exists($.swipes) || !exists($.requests)', not_a_list_of('object', '$.swipes', '$.requests'))));

  CALL require_json('connections', 'settings', 'are_an_object_of_plain_values', $q$'{}'$q$,
    any_of(not_a('object', '$'), '$.*[*].type() == "object" || $.*[*].type() == "array"'));
  CALL require_json('deliveries', 'event', 'is_an_object', 'NULL', unless_null || not_a('object', '$'));
  CALL require_json('catalogue_sources', 'task', 'has_a_state_a_message_and_a_fraction', 'NULL',
    unless_null || any_of(not_a('object', '$'), '!($.state.type() == "string" && ($.state == "running" || $.state == "failed")
      && $.message.type() == "string" && $.fraction.type() == "number" && $.fraction.abs() < 1000000)'));
END $$;

ALTER TABLE books ENABLE TRIGGER note_book_edits_on_update;
DROP ROUTINE require, require_json, with_sound_parts, not_a, not_a_list_of, any_of;
