nodeLinker: node-modules
# No dependency needs a build step: native modules ship their binaries.
enableScripts: false
enableTelemetry: false
