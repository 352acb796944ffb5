import js from '@eslint/js';

export default [
  js.configs.recommended,
  // The scripts of a page share one scope, and tsc checks their names.
  { rules: { 'no-undef': 'off' } },
  { files: ['src/**/*.js', 'puzzles/**/*.js', 'bindings/web/page/*.js'], languageOptions: { sourceType: 'script' } },
];
