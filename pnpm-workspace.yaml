packages:
  - apps/*
  - packages/*
  - levels
  - examples

# Every native tool here ships its binary in a platform package, so no install script has to run.
ignoredBuiltDependencies:
  - esbuild
