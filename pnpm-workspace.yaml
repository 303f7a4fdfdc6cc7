packages:
  - packages/*
  - apps/*
  - tooling/*
  - examples/*

engineStrict: true
lockfileIncludeTarballUrl: false
verifyDepsBeforeRun: false
allowBuilds:
  esbuild: false
