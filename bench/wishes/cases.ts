/** The benchmark's wishes, and what each rules out. */
import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import type { SourceBook } from '@/contracts/book';
import { HEATS, isSuitable, type ContentNote, type Heat } from '@/contracts/suitability';
import { tagLabel, withParents } from '@/contracts/tags';

interface Limits {
  maxPages?: number;
  minPages?: number;
  from?: number;
  to?: number;
  maxAge?: number;
  withoutTags?: string[];
  withoutContent?: ContentNote[];
  maxHeat?: Heat;
  standalone?: boolean;
  withoutAuthors?: string[];
}

export interface Case {
  wish: string;
  kind: string;
  limits?: Limits;
  wantsTags?: string[];
  /** A pattern for each part of the wish. A book fits if it is on a goodbooks shelf of each. */
  shelves?: string[];
}

export function readCases(half: 'tuning' | 'test'): Case[] {
  return load(readFileSync(`bench/wishes/${half}.yaml`, 'utf8')) as Case[];
}

/** By the starter catalogue's own labels. */
export function breaksLimit({ limits = {} }: Case, book: SourceBook): boolean {
  const { pages = NaN, year = NaN, minAge = null, contentNotes = null, heat = 'none' } = book;
  return (
    pages > limits.maxPages! ||
    pages < limits.minPages! ||
    year < limits.from! ||
    year > limits.to! ||
    !isSuitable({ minAge, contentNotes }, { max_age: limits.maxAge, avoid_content: limits.withoutContent }) ||
    withParents(book.tags ?? []).some((tag) => limits.withoutTags?.includes(tag)) ||
    (limits.maxHeat !== undefined && HEATS.indexOf(heat) > HEATS.indexOf(limits.maxHeat)) ||
    (limits.standalone === true && book.series !== undefined) ||
    (limits.withoutAuthors ?? []).includes(book.author)
  );
}

/** It seeks what was ruled out, or bans what was asked for. */
export function isBackwards({ limits, wantsTags = [] }: Case, read: { wanted: string[]; unwanted: string[] }): boolean {
  const ruledOut = [...(limits?.withoutTags ?? []), ...(limits?.withoutContent ?? [])].map(tagLabel);
  return (
    ruledOut.some((label) => read.wanted.includes(label)) ||
    wantsTags.some((tag) => read.unwanted.includes(tagLabel(tag)))
  );
}
