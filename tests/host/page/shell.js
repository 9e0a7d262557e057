/** The parts of the running app that a plugin cannot reach. A page holds one app, so they are filled in once. */
export const shell = {
  app: null,
  disk: null,
  commands: null,
  hotkeys: null,
  settings: null,
  explorer: null,
  ribbon: null,
  icons: {},
  config: {},
  notices: [],
  viewCreators: new Map(),
  codeBlockProcessors: new Map(),
  postProcessors: new Set(),
  editorSuggests: new Set(),
  editorExtensions: new Set(),
  hasCodeMirror: false,
};
