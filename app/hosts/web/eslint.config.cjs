'use strict';

const {configs} = require('@eslint/js');
const typescript = require('typescript-eslint');

// Users' text stays text.
const NO_MARKUP = ['error', {property: 'innerHTML'}, {property: 'outerHTML'}, {property: 'insertAdjacentHTML'}];

module.exports = [
  configs.recommended,
  {
    files: ['*.js', 'scripts/*.js'],
    // The newest syntax that Safari 16.4 and Chrome 95 both have.
    languageOptions: {ecmaVersion: 2022, sourceType: 'script'},
    rules: {
      // The scripts share one scope, which only tsc sees whole.
      'no-undef': 'off',
      'no-unused-vars': ['error', {vars: 'local'}],
      'eqeqeq': 'error',
      'no-eval': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'strict': ['error', 'global'],
      'no-restricted-properties': NO_MARKUP,
    },
  },
  {files: ['browser_check.js'], languageOptions: {ecmaVersion: 5}, rules: {'no-var': 'off'}},
  {files: ['*.cjs'], languageOptions: {sourceType: 'commonjs'}},
  // The checks run in Node and in pages, and have no types to say what each defines.
  {files: ['checks/*.js'], rules: {'no-undef': 'off'}},
  ...typescript.configs.strictTypeChecked.map((config) => ({...config, files: ['**/*.ts']})),
  {
    files: ['**/*.ts'],
    languageOptions: {parserOptions: {project: ['tsconfig.json', 'cocos/tsconfig.json', 'tsconfig.examples.json', 'tsconfig.page.json']}},
    rules: {'eqeqeq': 'error', 'no-restricted-properties': NO_MARKUP},
  },
];
