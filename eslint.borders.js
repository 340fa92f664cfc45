// Which folder may use what. docs/architecture.md says what each folder is for.
import { builtinModules } from 'node:module';

const ban = (regex, message, more = {}) => ({ regex, message, ...more });
/** A relative import with one of these folders anywhere in its path. */
const folders = (...names) => `^\\.{1,2}/(.*/)?(${names.join('|')})(/|$)`;
/** A relative import that climbs, from any depth, to one of these folders or files. */
const upTo = (...names) => `^(\\.\\./)+(src/)?(main/)?(${names.join('|')})(\\.ts$|/|$)`;

const APP = ['preload', 'renderer', 'bot'];
const SHARED_ONLY = 'Import only from shared/ and locales/.';

const ELECTRON = ban(
  '^electron(/|$)',
  'Only main/index.ts, desktop/ and the preload use electron.',
);
const SOCKETS = ban('^(node:)?(dgram|dns|os)(/|$)', 'Only sockets/ uses dgram, dns and os.', {
  allowImportNames: ['availableParallelism'],
});
const HTTP = ban('^(node:)?(https?|http2)$', 'Only guests/ serves HTTP.');
const NODE = ban(`^(node:|(${builtinModules.join('|')})$)`, 'This also runs without Node.');
const IMPURE = 'Pure code gets time and random bytes as arguments, and returns its effects.';
const PURE_IMPORTS = [
  ELECTRON,
  ban('^node:(?!(crypto|util|buffer)$)', IMPURE),
  ban(`^(${builtinModules.join('|')})$`, IMPURE),
  ban('^node:crypto$', IMPURE, {
    importNamePattern: '^(default$|random|generate|getRandomValues|webcrypto|subtle)',
  }),
  ban(
    upTo('sockets', 'storage', 'desktop', 'guests', 'programs', 'outside', 'runtime', 'launcher'),
    IMPURE,
  ),
];

const TEST_CODE = ban(upTo('test', 'e2e', 'bench'), 'Only tests and benchmarks use test code.');
const SCRIPTS = ban(upTo('scripts'), 'Tests reach scripts/ through test/support/project.ts.');
const SPECS = ban(upTo('e2e'), 'Shared test code belongs in test/support/.');
const LAB = ban(upTo('(test/)?lab'), 'Shared test code belongs in test/support/.');
const START_RUNTIME = ban(upTo('runtime'), 'Use test/support/headless-spot.ts.', {
  importNames: ['startRuntime'],
});
const NOT_SHIPPED = ban(upTo('scripts'), 'scripts/ is not part of the product.');

/** A later `no-restricted-syntax` replaces an earlier one, so each in src/ is made here. */
export const banSyntax = (...bans) => ({
  'no-restricted-syntax': [
    'error',
    {
      selector: 'BinaryExpression[operator="in"][left.type=/^(Literal|TemplateLiteral)$/]',
      message:
        "Switch on the union's tag, not on which fields a value has: a new member must fail to compile.",
    },
    ...bans,
  ],
});

const restrict = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
const imports = (...patterns) => restrict(TEST_CODE, NOT_SHIPPED, ...patterns);
const pure = (...patterns) => ({
  ...imports(...PURE_IMPORTS, ...patterns),
  'no-restricted-globals': [
    'error',
    ...[
      'setTimeout',
      'setInterval',
      'setImmediate',
      'performance',
      'process',
      'crypto',
      'fetch',
    ].map((name) => ({ name, message: IMPURE })),
  ],
  'no-restricted-properties': [
    'error',
    { object: 'Date', property: 'now', message: IMPURE },
    { object: 'Math', property: 'random', message: IMPURE },
  ],
  ...banSyntax({
    selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
    message: IMPURE,
  }),
});
const above = (...names) => ban(upTo(...names), 'Only spot/ joins these parts.');

const product = [
  { files: ['src/**'], rules: { ...imports(), ...banSyntax() } },
  {
    files: ['src/launcher/**'],
    rules: imports(ELECTRON, ban(upTo('main', ...APP), 'The launcher only starts the app.')),
  },
  { files: ['src/{main,bot}/**'], rules: imports(ELECTRON, SOCKETS, HTTP) },
  { files: ['src/main/guests/**'], rules: imports(ELECTRON, SOCKETS) },
  { files: ['src/main/sockets/**'], rules: imports(ELECTRON) },
  { files: ['src/main/index.ts', 'src/main/desktop/**'], rules: imports(SOCKETS, HTTP) },
  { files: ['src/main/cli.ts', 'src/main/spot/**'], rules: pure() },
  { files: ['src/main/game/**'], rules: pure(above('spot', 'radio', 'computer')) },
  { files: ['src/main/tournament/**'], rules: pure(above('spot', 'radio', 'computer')) },
  { files: ['src/main/{computer,ladder}/**'], rules: pure(above('spot', 'radio', 'game')) },
  { files: ['src/main/radio/**'], rules: pure(above('spot', 'game', 'computer')) },
  {
    files: ['src/shared/**'],
    rules: pure(
      NODE,
      ban(upTo('main', 'launcher', 'locales', ...APP), 'shared/ depends on no other folder.'),
    ),
  },
  {
    files: ['src/locales/**'],
    rules: imports(
      NODE,
      ELECTRON,
      ban(upTo('main', 'launcher', ...APP), 'Import only from shared/.'),
    ),
  },
  {
    files: ['src/preload/**'],
    rules: imports(NODE, ban(folders('main', 'renderer', 'bot', 'launcher'), SHARED_ONLY)),
  },
  {
    files: ['src/renderer/**'],
    rules: imports(NODE, ELECTRON, ban(folders('main', 'preload', 'bot', 'launcher'), SHARED_ONLY)),
  },
].map((border) => ({ ...border, ignores: ['**/*.test.ts'] }));

const tooling = [
  { files: ['scripts/**'], rules: restrict(TEST_CODE) },
  { files: ['e2e/**'], rules: restrict(SCRIPTS, LAB, START_RUNTIME) },
  { files: ['bench/**', 'test/support/**'], rules: restrict(SCRIPTS, SPECS, LAB, START_RUNTIME) },
  { files: ['test/{lab,sim}/**'], rules: restrict(SCRIPTS, SPECS, START_RUNTIME) },
  {
    files: ['test/support/project.ts', 'test/support/headless-spot.ts'],
    rules: restrict(SPECS, LAB),
  },
];

export const borders = [...product, ...tooling];
