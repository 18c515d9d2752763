import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    files: ['{output,studio}/web/**/*.js', 'examples/**/*.js'],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['tests/pages/**/*.js', 'bench/*.js'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
