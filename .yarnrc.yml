nodeLinker: node-modules
# No dependency needs a build step: native modules ship their binaries.
enableScripts: false
enableTelemetry: false
# Backstage's own peer ranges and the scripts turned off above would bury a real warning.
logFilters:
  - { code: YN0002, level: discard }
  - { code: YN0004, level: discard }
  - { code: YN0060, level: discard }
