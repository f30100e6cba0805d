import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importRule } from './scripts/import-rules.mjs';

export default typescript.config(
  {
    ignores: [
      '**/.next',
      'dist',
      'src/server/platform/db/generated',
      'public/sw.js',
      'next-env.d.ts',
      'test-results',
      'playwright-report',
    ],
  },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.{ts,tsx}'],
    plugins: { layers: { rules: { imports: importRule } }, 'react-hooks': reactHooks },
    rules: {
      'layers/imports': 'error',
      'no-restricted-properties': [
        'error',
        { property: 'normalize', message: 'It takes quadratic time on piled accents. Use contracts/normalize.ts.' },
      ],
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
    },
  },
  {
    files: ['src/server/**/*.ts'],
    ignores: ['**/*.test.ts', 'src/server/core/{shelves,requests}/write.ts', 'src/server/core/requests/news.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'MemberExpression[object.object.callee.name="db"][object.property.name=/^(shelfEntry|request)$/][property.name=/^(create|update|upsert|delete)/]',
          message: "Shelf entries and requests are written only by their folder's write.ts.",
        },
        {
          selector: 'TemplateElement[value.raw=/(INSERT INTO|UPDATE|DELETE FROM) (shelf_entries|requests)/]',
          message: "Shelf entries and requests are written only by their folder's write.ts.",
        },
      ],
    },
  },
  {
    files: ['src/engine/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ group: ['node:*'], message: 'The engine does no I/O.' }] }],
    },
  },
);
