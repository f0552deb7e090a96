import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import { withinBaseline } from './apps/web/browsers.js';

const ban = (regex, message) => ({ regex, message });
const NODE = ban('^node:', 'Only classic/ and the apps touch Node.');
const CLASSIC = ban('/classic($|/)', 'classic/ needs Node, and this code runs in browsers too.');
const DISK = ban('/disk($|/)', 'disk/ needs Node, and this code runs in browsers too.');
const ENGINES = ban('^@tileturn/engine-', 'Engines are reached through the catalogue.');
const SHELL = ban('^@tileturn/shell', 'Imports point one way: apps, shell, engines, core.');
const APPS = ban('^(tileturn|@tileturn/(web|bench))($|/)', 'Nothing imports an app.');
const SIDEWAYS = ban(
  '^\\.\\..*/(apps|packages|core|shell|engine-[a-z]+)/src/',
  'Import a package by its name.',
);

/** The shell's folders from the bottom up. Each imports only those before it, and the files beside them. */
const LAYERS = [
  'analysis',
  'generate',
  'jobs',
  'store',
  'files',
  'packs',
  'sets',
  'built-in',
  'links',
  'export',
  'play',
  'progress',
  'daily',
  'library',
  'editor',
  'backup',
  'opening',
  'marks',
  'disk',
];

const above = (layer) =>
  ban(
    `^\\.{1,2}/(${LAYERS.slice(LAYERS.indexOf(layer) + 1).join('|')})/`,
    "The shell's folders stand in the order of LAYERS in eslint.config.js.",
  );

function mayNotImport(files, ...patterns) {
  return {
    files,
    rules: { 'no-restricted-imports': ['error', { patterns: [APPS, SIDEWAYS, ...patterns] }] },
  };
}

export default defineConfig(
  globalIgnores(['**/dist/', '**/build/', '**/.svelte-kit/', '**/test-results/']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  // The site resolves its addresses in one module, which this rule cannot see into.
  { rules: { 'svelte/no-navigation-without-resolve': 'off' } },
  {
    files: ['**/src/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    ...withinBaseline,
    files: ['{apps/web,packages/*}/src/**/*.{ts,svelte}'],
    ignores: ['**/{classic,disk}/**'],
  },

  mayNotImport(['packages/{core,engine-*}/src/**'], NODE, CLASSIC, ENGINES, SHELL),
  mayNotImport(['packages/{core,engine-*}/src/classic/**'], ENGINES, SHELL),
  mayNotImport(['packages/shell/src/**'], NODE, CLASSIC, ENGINES, above()),
  LAYERS.map((layer) =>
    mayNotImport([`packages/shell/src/${layer}/**`], NODE, CLASSIC, ENGINES, above(layer)),
  ),
  mayNotImport(['packages/shell/src/disk/**'], ENGINES),
  mayNotImport(['packages/shell/src/catalogue.ts'], NODE, CLASSIC, above()),
  mayNotImport(['apps/web/src/**'], NODE, CLASSIC, DISK, ENGINES),
  mayNotImport(['apps/cli/src/**'], ENGINES),
  mayNotImport(['apps/cli/src/commands/classic.ts']),
);
