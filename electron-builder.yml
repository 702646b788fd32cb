# The app's folder. `npm run package` builds it, and wraps it as a deb and a portable archive with dpkg-deb and tar,
# since electron-builder's own targets for those download helper programs. See docs/install.md.
appId: probative
productName: Probative
directories:
  output: dist
  buildResources: resources/icons
extraMetadata:
  desktopName: probative.desktop

# Plain files: workers, DuckDB's library, sql.js's WebAssembly and the demo's evidence are all read outside Electron's
# view into an asar, which would leave next to nothing inside one.
asar: false
# DuckDB's addon is prebuilt against Node-API, so it loads in any Electron.
npmRebuild: false
electronLanguages: [en-US]
files:
  - out/**
  - playbooks/**
  - resources/**
  - '!resources/{linux,demo/generator}/**'
  # resources/linux/package.ts adds the libraries that the lock file names.
  - '!**/node_modules/**'
extraFiles:
  - { from: resources/linux/probative, to: probative }
  - { from: resources/icons/probative.svg, to: probative.svg }
  - { from: LICENSE, to: LICENSE }
  - { from: docs, to: docs }

# Playwright needs the inspector, so the tests drive this same folder with the runtime's unfused program put back.
electronFuses:
  # Kept, because it is how the `probative` command runs on the app's own runtime, with no Node and no display.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false

linux:
  target: dir
  executableName: probative-desktop
  category: Utility
