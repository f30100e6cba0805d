import path from 'node:path';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';

const MAY_IMPORT = {
  contracts: [],
  engine: ['contracts'],
  formats: ['contracts'],
  connectors: ['contracts'],
  client: ['contracts'],
  server: ['contracts', 'engine', 'formats', 'connectors'],
  components: ['contracts', 'client'],
  cli: ['contracts', 'server'],
  app: ['contracts', 'components', 'client', 'server'],
};

const SOURCE = path.join(import.meta.dirname, 'src');

/** Next's entry files, directly in `src`, count as `app`. */
function layerOf(file) {
  const [first, ...rest] = path.relative(SOURCE, file).split(path.sep);
  return rest.length > 0 || first in MAY_IMPORT ? first : 'app';
}

// Resolves the path, so that a relative or dynamic import is held like an aliased one.
const importDirection = {
  create(context) {
    const from = layerOf(context.filename);
    function check({ source }) {
      const target = source?.value;
      if (typeof target !== 'string' || !/^(@\/|\.)/.test(target)) return;
      const to = layerOf(path.resolve(path.dirname(context.filename), target.replace(/^@/, SOURCE)));
      if (to !== from && !MAY_IMPORT[from]?.includes(to)) {
        context.report({ node: source, message: `${from} may not import ${to}.` });
      }
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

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
    plugins: { layers: { rules: { 'import-direction': importDirection } }, 'react-hooks': reactHooks },
    rules: {
      'layers/import-direction': 'error',
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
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
